package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.util.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Joins and subtracts ranges of lines. */
final class Regions {
    private Regions() {}

    /** The range of lines that a YAML or HCL value takes up, starting at the line of its key. */
    static Region of(Value value) {
        return new Region(value.origin(), value.line(), Math.max(value.line(), value.lastLine()));
    }

    static List<Region> without(List<Region> regions, Region hole) {
        List<Region> rest = new ArrayList<>();
        for (Region region : regions) {
            if (!region.file().equals(hole.file())) {
                rest.add(region);
                continue;
            }
            if (region.firstLine() < hole.firstLine()) {
                rest.add(new Region(
                        region.file(), region.firstLine(), Math.min(region.lastLine(), hole.firstLine() - 1)));
            }
            if (region.lastLine() > hole.lastLine()) {
                rest.add(new Region(
                        region.file(), Math.max(region.firstLine(), hole.lastLine() + 1), region.lastLine()));
            }
        }
        return rest;
    }

    /** Sorts ranges of lines by file and line, and merges those that overlap or touch. */
    static List<Region> joined(List<Region> regions) {
        List<Region> joined = new ArrayList<>();
        Comparator<Region> order = Comparator.comparing(Region::file).thenComparingInt(Region::firstLine);
        for (Region next : regions.stream().sorted(order).toList()) {
            Region last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last != null && last.file().equals(next.file()) && next.firstLine() - 1 <= last.lastLine()) {
                joined.set(
                        joined.size() - 1,
                        new Region(last.file(), last.firstLine(), Math.max(last.lastLine(), next.lastLine())));
            } else {
                joined.add(next);
            }
        }
        return joined;
    }
}
