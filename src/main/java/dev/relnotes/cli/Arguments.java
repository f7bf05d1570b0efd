package dev.relnotes.cli;

import dev.relnotes.model.Filter;
import dev.relnotes.model.Format;
import dev.relnotes.model.Gate;
import dev.relnotes.model.GroupBy;
import dev.relnotes.model.Item;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Output;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Review;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parsed options and operands of a command line, with methods that convert them to the values that relnotes' Java
 * API takes.
 */
record Arguments(Map<Option, List<String>> values, List<String> operands) {
    private static final String NUMBER = "[1-9]\\d{0,8}";

    boolean has(Option option) {
        return values.containsKey(option);
    }

    @Nullable
    String value(Option option) {
        return optional(option).orElse(null);
    }

    private Optional<String> optional(Option option) {
        Optional<String> value = repeated(option).stream().findFirst();
        // An empty --tag-prefix has a meaning: it picks the tags that have no prefix.
        if (value.filter(String::isEmpty).isPresent() && option != Option.TAG_PREFIX) {
            throw empty(option);
        }
        return value;
    }

    private List<String> repeated(Option option) {
        return values.getOrDefault(option, List.of());
    }

    /**
     * Returns the comma-separated values of an option. An empty list is an error, so that {@code --fail-on "$UNSET"}
     * cannot silently turn the check off.
     */
    private List<String> list(Option option) {
        List<String> items = new ArrayList<>();
        for (String value : repeated(option)) {
            for (String item : value.split(",", -1)) {
                if (!item.isBlank()) {
                    items.add(item.strip());
                }
            }
        }
        if (items.isEmpty() && has(option)) {
            throw empty(option);
        }
        return items;
    }

    private static RelnotesException empty(Option option) {
        return new RelnotesException(option.longName() + " is empty; give it a value or leave it out");
    }

    /**
     * Splits a value of {@code --grep} at its commas, except for a comma that is escaped or, as in a{1,2}, in brackets.
     */
    private static Stream<String> patternsIn(String value) {
        List<String> patterns = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int at = 0; at < value.length(); at++) {
            switch (value.charAt(at)) {
                case '\\' -> at++;
                case '(', '[', '{' -> depth++;
                case ')', ']', '}' -> depth--;
                case ',' -> {
                    if (depth == 0 && at > start && at + 1 < value.length()) {
                        patterns.add(value.substring(start, at));
                        start = at + 1;
                    }
                }
                default -> {}
            }
        }
        patterns.add(value.substring(start));
        return patterns.stream();
    }

    private List<Kind> kinds(Option option) {
        return list(option).stream().map(Kind::named).toList();
    }

    private List<Integer> numbers(Option option) {
        return list(option).stream().map(item -> prNumber(option, item)).toList();
    }

    private static int acceptedPr(String item) {
        if (!item.matches("#?" + NUMBER)) {
            throw new RelnotesException(
                    "--accept takes PR numbers, and ids of eight characters as the gate prints them, not '" + item
                            + "'");
        }
        return prNumber(Option.ACCEPT, item);
    }

    private static int prNumber(Option option, String item) {
        return number(option, item.replaceFirst("^#", ""));
    }

    private static int number(Option option, String text) {
        if (!text.matches(NUMBER)) {
            throw new RelnotesException(option.longName() + " takes whole numbers above 0, not '" + text + "'");
        }
        return Integer.parseInt(text);
    }

    private long size(Option option, long otherwise) {
        String text = value(option);
        if (text == null) {
            return otherwise;
        }
        Matcher size = Pattern.compile("([1-9]\\d{0,8}) ?(?:([kmg])i?)?b?").matcher(text.toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw new RelnotesException(option.longName() + " takes a size such as 500KB or 128MB, not '" + text + "'");
        }
        int powerOf1024 = List.of("", "k", "m", "g").indexOf(Objects.requireNonNullElse(size.group(2), ""));
        return Long.parseLong(size.group(1)) << (10 * powerOf1024);
    }

    Output output(Command command) {
        Set<Output> allowed = command.outputs();
        String name = value(Option.OUTPUT);
        Output output = name == null ? allowed.iterator().next() : Output.named(name);
        if (!allowed.contains(output)) {
            throw new RelnotesException("this command has no " + name + " output; use one of: "
                    + allowed.toString().replaceAll("[\\[\\]]", "").toLowerCase(Locale.ROOT));
        }
        return output;
    }

    Layout layout(Output output) {
        GroupBy groupBy = optional(Option.GROUP_BY).map(GroupBy::named).orElse(null);
        long maxBytes = size(Option.MAX_OUTPUT_SIZE, Long.MAX_VALUE);
        if (has(Option.MAX_OUTPUT_SIZE) && (output != Output.MD || maxBytes < 1024)) {
            throw new RelnotesException("--max-output-size is for md output, and is at least 1KB");
        }
        if (has(Option.SUMMARY) && output != Output.MD) {
            throw new RelnotesException("--summary is for md output");
        }
        boolean filtered = Option.FILTERS.stream().anyMatch(this::has);
        return new Layout(groupBy, maxBytes, has(Option.SUMMARY), filtered);
    }

    Review review() {
        return new Review(repeated(Option.AGAINST), value(Option.BASELINE), has(Option.UPDATE_BASELINE));
    }

    Gate gate() {
        return new Gate(list(Option.FAIL_ON), has(Option.ALLOW_GAPS));
    }

    Filter filter() {
        return Filter.builder()
                .kinds(kinds(Option.KIND))
                .excludedKinds(kinds(Option.EXCLUDE_KIND))
                .components(list(Option.COMPONENT))
                .authors(list(Option.AUTHOR))
                .audiences(list(Option.AUDIENCE))
                .prs(numbers(Option.PR))
                .patterns(repeated(Option.GREP).stream()
                        .flatMap(Arguments::patternsIn)
                        .toList())
                .breaking(has(Option.BREAKING))
                .risky(has(Option.RISKY))
                .noBots(has(Option.NO_BOTS))
                .security(has(Option.SECURITY))
                .mentioned(has(Option.MENTIONED))
                .accepted(list(Option.ACCEPT).stream()
                        .filter(item -> !Item.isId(item))
                        .map(Arguments::acceptedPr)
                        .toList())
                .acceptedIds(list(Option.ACCEPT).stream().filter(Item::isId).toList())
                .build();
    }

    ReadOptions.Builder reading() {
        String project = value(Option.PROJECT);
        // The form OWNER/REPO is checked here and not in ReadOptions, because a relnotes.yaml whose "project" is a bare
        // name must keep working.
        if (project != null && !project.matches("[\\w.-]+/[\\w.-]+")) {
            throw new RelnotesException("--project takes OWNER/REPO, not '" + project + "'");
        }
        ReadOptions.Builder options = ReadOptions.builder()
                .format(optional(Option.FORMAT).map(Format::named).orElse(null))
                .project(project)
                .asVersion(value(Option.AS_VERSION))
                .tagPrefix(value(Option.TAG_PREFIX))
                .offline(has(Option.OFFLINE))
                .maxInputBytes(size(Option.MAX_INPUT_SIZE, ReadOptions.DEFAULT_MAX_INPUT_BYTES));
        optional(Option.TIMEOUT).ifPresent(text -> options.timeout(Duration.ofSeconds(number(Option.TIMEOUT, text))));
        return options;
    }
}
