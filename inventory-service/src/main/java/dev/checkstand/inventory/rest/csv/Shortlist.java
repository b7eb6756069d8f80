package dev.checkstand.inventory.rest.csv;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** The first few of any number of things, in whatever order they arrive. */
public final class Shortlist<T> {
    private final int size;
    private final Comparator<T> order;
    private final PriorityQueue<T> lastFirst;

    public Shortlist(int size, Comparator<T> order) {
        this.size = size;
        this.order = order;
        lastFirst = new PriorityQueue<>(order.reversed());
    }

    public void add(T item) {
        lastFirst.add(item);
        if (lastFirst.size() > size) {
            lastFirst.remove();
        }
    }

    public List<T> items() {
        return lastFirst.stream().sorted(order).toList();
    }
}
