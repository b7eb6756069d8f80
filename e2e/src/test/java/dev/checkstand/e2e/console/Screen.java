package dev.checkstand.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import dev.checkstand.e2e.harness.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One person's browser window. */
final class Screen implements AutoCloseable {
    /** It is there to end a failing test, not to judge speed. */
    private static final int PATIENCE_MILLIS = 90_000;

    private static final boolean SCREENSHOTS = Boolean.getBoolean("screenshots");

    private final Page page;
    private final List<String> complaints = new ArrayList<>();
    private String key = "no key has been typed";

    Screen(Page page) {
        this.page = page;
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.setViewportSize(1280, 720);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                complaints.add(message.text());
            }
        });
    }

    Page page() {
        return page;
    }

    void open(String path) {
        page.navigate(path);
    }

    void signIn(String typedKey) {
        key = typedKey;
        page.getByLabel("API key").fill(typedKey);
        page.keyboard().press("Enter");
        assertThat(button("Sign out")).isVisible();
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** The field of that label, in the open dialog. */
    Locator field(String label) {
        return page.locator("dialog[open]").getByLabel(label);
    }

    /** Presses the button once the page's scripts are there to hear it. */
    void press(String name) {
        button(name).waitFor();
        page.waitForLoadState();
        button(name).click();
    }

    void expect(String text) {
        assertThat(page.locator("main")
                        .getByText(text)
                        .filter(new Locator.FilterOptions().setVisible(true))
                        .first())
                .isVisible();
        page.waitForLoadState();
    }

    void expect(String selector, String text) {
        assertThat(page.locator(selector)).containsText(text);
        page.waitForLoadState();
    }

    /** Checks what must hold of every page. With -Dscreenshots, saves it under e2e/target/screenshots. */
    void look(String name) {
        page.waitForLoadState();
        assertThat(page.locator("h1")).hasCount(1);
        assertThat(page.url() + page.content()).doesNotContain(key, "The console failed");
        save(name);
        page.setViewportSize(375, 720);
        assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .as(name + " on a phone")
                .isEqualTo(375);
        save(name + "-phone");
        page.setViewportSize(1280, 720);
    }

    @Override
    public void close() {
        page.context().close();
        assertThat(complaints).isEmpty();
    }

    private void save(String name) {
        if (SCREENSHOTS) {
            Path file = Workbench.HOME.resolve("e2e/target/screenshots").resolve(name + ".png");
            page.screenshot(new Page.ScreenshotOptions()
                    .setPath(file)
                    .setFullPage(page.locator("dialog[open]").count() == 0));
        }
    }
}
