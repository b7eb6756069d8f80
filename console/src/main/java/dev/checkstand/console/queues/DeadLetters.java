package dev.checkstand.console.queues;

import static java.util.stream.Collectors.groupingBy;

import dev.checkstand.console.api.Answer;
import dev.checkstand.console.api.Api;
import dev.checkstand.console.api.Call;
import dev.checkstand.console.api.Page;
import dev.checkstand.console.api.Service;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The first of one service's dead letters. */
public record DeadLetters(Service service, Answer<Page<DeadLetter>> letters) {
    private static final int MOST = 500;
    private static final int SHOWN_OF_A_GROUP = 10;

    /** Letters with the same fault. */
    public record Group(Service service, List<DeadLetter> letters) {
        public String cause() {
            return letters.get(0).cause();
        }

        public List<DeadLetter> first() {
            return letters.subList(0, Math.min(letters.size(), SHOWN_OF_A_GROUP));
        }

        public int others() {
            return letters.size() - first().size();
        }
    }

    public static List<DeadLetters> waiting(Api api) {
        return Stream.of(Service.values())
                .map(service -> new DeadLetters(
                        service,
                        api.list(Call.get(service, "/admin/dead-letters").where("limit", MOST), DeadLetter.class)))
                .toList();
    }

    /** None, if the service is not answering. */
    public Stream<DeadLetter> stream() {
        return letters.known().stream().flatMap(page -> page.items().stream());
    }

    /** The largest first. */
    public List<Group> groups() {
        return stream()
                .collect(groupingBy(DeadLetter::fault, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparing(alike -> -alike.size()))
                .map(alike -> new Group(service, alike))
                .toList();
    }
}
