package dev.relnotes.chart.template;

import dev.relnotes.chart.template.Term.Sequence;
import dev.relnotes.chart.template.Term.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Works out the strings that Helm templates put together, because they may be the names of keys or of other templates.
 */
final class Strings {
    /**
     * The most possible values that are tracked for a string that a Helm template builds. A string with more is
     * unlikely to name a key or a template, and is treated as unknown.
     */
    private static final int MAX_ALTERNATIVES = 32;

    private static final int MAX_LENGTH = 200;
    private static final String HOLE = String.valueOf(Text.HOLE);
    private static final Pattern VERB = Pattern.compile("%[^a-zA-Z%]*+[a-zA-Z%]");

    private Strings() {}

    /** Returns the strings that a Helm template may build by concatenation, as with {@code print "a" "b"}. */
    static Terms join(List<Terms> parts) {
        Set<Term> results = Set.of(new Text(""));
        for (Terms part : parts) {
            Set<Text> ends = part.texts();
            if (results.size() * (long) ends.size() > MAX_ALTERNATIVES) {
                return Terms.UNKNOWN;
            }
            Set<Term> longer = new LinkedHashSet<>();
            for (Term start : results) {
                for (Text end : ends) {
                    String joined = ((Text) start).text() + end.text();
                    longer.add(new Text(joined.length() > MAX_LENGTH ? HOLE : joined));
                }
            }
            results = longer;
        }
        return new Terms(results);
    }

    /** Returns the strings that a Helm template may build with a call such as {@code printf "%s.name" $chart}. */
    static Terms format(Terms format, List<Terms> arguments) {
        String text = format.only(Text.class).map(Text::text).orElse(HOLE);
        if (text.length() > MAX_LENGTH || text.contains("%[")) {
            return Terms.UNKNOWN;
        }
        List<Terms> parts = new ArrayList<>();
        int position = 0;
        int next = 0;
        for (Matcher verb = VERB.matcher(text); verb.find(); position = verb.end()) {
            parts.add(Terms.text(text.substring(position, verb.start())));
            boolean plain = verb.group().equals("%s") || verb.group().equals("%v");
            parts.add(plain && next < arguments.size() ? arguments.get(next) : Terms.UNKNOWN);
            if (!verb.group().equals("%%")) {
                next++;
            }
        }
        parts.add(Terms.text(text.substring(position)));
        return join(parts);
    }

    /**
     * Models the Helm function {@code splitList}, as in {@code splitList "." "auth.password"}, which templates use to
     * walk down to a nested key.
     */
    static Terms split(Terms separator, Terms whole) {
        Text mark = separator.only(Text.class).orElse(new Text(HOLE));
        Set<Term> lists = new LinkedHashSet<>();
        for (Text text : whole.texts()) {
            if (!mark.isExact() || !text.isExact() || text.text().length() > MAX_LENGTH) {
                return Terms.UNKNOWN;
            }
            String[] parts = text.text().split(Pattern.quote(mark.text()), -1);
            lists.add(new Sequence(Arrays.stream(parts).map(Terms::text).toList()));
        }
        return new Terms(lists);
    }

    /**
     * Whether a partly known string, such as "rocket." followed by something unknown, may be the given name. Only its
     * known start and end are compared.
     */
    static boolean mayBe(Text text, String name) {
        String known = text.text();
        return name.startsWith(known.substring(0, known.indexOf(Text.HOLE)))
                && name.endsWith(known.substring(known.lastIndexOf(Text.HOLE) + 1));
    }
}
