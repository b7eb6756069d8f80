// Sends each form in the background, so that a refusal appears beside what was typed, and none of it is lost.

const NO_ANSWER = "The console did not answer, so this may or may not have been done. Sending it again is safe.";

async function send(form, submitter) {
  const fields = new FormData(form, submitter);
  const response = await fetch(form.getAttribute("action"), {
    method: "POST",
    headers: { "X-Console": "form" },
    body: form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields),
  });
  if (response.headers.has("Location")) {
    location.assign(response.headers.get("Location"));
    return;
  }
  if (response.ok) {
    await show(response, form.querySelector("[data-result]"));
    form.removeAttribute("aria-busy");
    return;
  }
  const text = await response.text();
  form.removeAttribute("aria-busy");
  // After a refusal, the next try is a new request. After anything else it must be the same one, to act only once.
  if (response.headers.has("X-Next-Once")) {
    form.elements.once.value = response.headers.get("X-Next-Once");
  }
  complain(form, response.headers.get("Content-Type")?.startsWith("text/plain") ? text : NO_ANSWER);
}

// The answer is a piece of the page or, from a long job, one such piece a line, each in place of the one before.
async function show(response, result) {
  if (response.headers.get("Content-Type").startsWith("text/html")) {
    result.innerHTML = await response.text();
  } else {
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop();
      if (lines.length) result.innerHTML = JSON.parse(lines.at(-1));
    }
  }
  result.focus();
}

function complain(form, text) {
  form.querySelector("[role=alert]").textContent = text;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || !form.querySelector("[role=alert]")) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  complain(form, "");
  send(form, event.submitter).catch(() => {
    form.removeAttribute("aria-busy");
    complain(form, NO_ANSWER);
  });
});

// A preview speaks only for the input that it was made from.
document.addEventListener("change", ({ target }) => {
  target.form?.querySelector("[data-result]")?.replaceChildren();
  if (target.type === "file") {
    const tooLarge = target.files[0]?.size > target.dataset.mostMib * 2 ** 20;
    target.setCustomValidity(tooLarge ? `A file may have at most ${target.dataset.mostMib} MiB.` : "");
  }
});

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  event.target.closest("[data-closes]")?.closest("dialog").close();
});
