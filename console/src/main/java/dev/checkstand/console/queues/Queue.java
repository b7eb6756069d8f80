package dev.checkstand.console.queues;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Page;
import dev.checkstand.console.show.Figures;
import java.util.List;
import java.util.stream.Stream;

/** One kind of thing that waits for a person, with the first page of it from each service that has any. */
public record Queue(String title, String href, List<? extends Answer<? extends Page<?>>> sources) {
    public int count() {
        return pages().mapToInt(page -> page.items().size()).sum();
    }

    public String size() {
        if (count() == 0) {
            return isFullyKnown() ? "0" : "?";
        }
        return Figures.grouped(count()) + (pages().anyMatch(page -> page.next() != null) ? "+" : "");
    }

    public boolean isClear() {
        return count() == 0 && isFullyKnown();
    }

    public String tone() {
        return count() > 0 ? "warn" : "plain";
    }

    public String remark() {
        if (!isFullyKnown()) {
            return "A service is not answering";
        }
        return count() > 0 ? "Needs a person" : "All clear";
    }

    private boolean isFullyKnown() {
        return sources.stream().allMatch(source -> source.trouble() == null);
    }

    private Stream<Page<?>> pages() {
        return sources.stream().filter(source -> source.trouble() == null).map(Answer::value);
    }
}
