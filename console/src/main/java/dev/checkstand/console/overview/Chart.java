package dev.checkstand.console.overview;

import dev.checkstand.console.show.Figures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * SVG paths for a box that is one unit wide a slot, and 100 high.
 *
 * @param scale the labels of the top, the middle and the bottom
 */
public record Chart(int slots, List<String> scale, List<Series> legend, List<Shape> shapes) {
    /** {@code points} maps a slot to a positive value. */
    public record Series(String name, String tone, String summary, SortedMap<Integer, Double> points) {}

    public record Shape(String kind, String tone, String path) {}

    static Chart stacked(int slots, List<Series> all) {
        Map<Integer, Double> totals = new HashMap<>();
        all.forEach(series -> series.points().forEach((slot, value) -> totals.merge(slot, value, Double::sum)));
        double top = roundAbove(totals.values().stream());
        Map<Integer, Double> drawn = new HashMap<>();
        List<Shape> shapes = new ArrayList<>();
        for (Series series : all) {
            var path = new StringBuilder();
            series.points().forEach((slot, value) -> {
                double reached = drawn.merge(slot, value, Double::sum);
                path.append(format("M%.2f %.2fh.76v%.2fh-.76z", slot + 0.12, y(reached, top), 100 * value / top));
            });
            shapes.add(new Shape("bars", series.tone(), path.toString()));
        }
        return new Chart(slots, List.of(Figures.brief(top), Figures.brief(top / 2), "0"), all, shapes);
    }

    /** Of milliseconds. A line breaks where a slot has no value. */
    static Chart lines(int slots, List<Series> all) {
        double top = roundAbove(all.stream().flatMap(series -> series.points().values().stream()));
        List<Shape> shapes = new ArrayList<>();
        for (Series series : all) {
            var line = new StringBuilder();
            var dots = new StringBuilder();
            series.points().forEach((slot, value) -> {
                String point = format("%.1f %.2f", slot + 0.5, y(value, top));
                line.append(series.points().containsKey(slot - 1) ? "L" : "M").append(point);
                dots.append('M').append(point).append("h0");
            });
            shapes.add(0, new Shape("dots", series.tone(), dots.toString()));
            shapes.add(0, new Shape("line", series.tone(), line.toString()));
        }
        return new Chart(slots, List.of(Figures.asTime(top), Figures.asTime(top / 2), "0"), all, shapes);
    }

    public boolean isBlank() {
        return legend.stream().allMatch(series -> series.points().isEmpty());
    }

    /** At least 1, and a figure whose half is round too. */
    private static double roundAbove(Stream<Double> values) {
        double highest = values.reduce(1.0, Math::max);
        double unit = Math.pow(10, Math.floor(Math.log10(highest)));
        return DoubleStream.of(1, 2, 3, 4, 6, 8)
                .map(step -> step * unit)
                .filter(top -> top >= highest)
                .findFirst()
                .orElse(10 * unit);
    }

    private static double y(double value, double top) {
        return 100 - 100 * value / top;
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
