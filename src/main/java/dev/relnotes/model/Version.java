package dev.relnotes.model;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A version as it was written. Versions are ordered as in SemVer, which is extended to forms such as {@code 1.10},
 * {@code v0.3.1.2}, {@code 2024.05.1}, {@code 1.0rc1} and Debian's {@code 1:2.0~rc1-3}. Those that sort the same are
 * equal: {@code 1.2}, {@code 1.2.0} and {@code v1.2.0}.
 */
public final class Version implements Comparable<Version> {
    /** The "Unreleased" section of a changelog. It sorts above every other version. */
    public static final Version UNRELEASED =
            new Version("Unreleased", Long.MAX_VALUE, new long[] {Long.MAX_VALUE}, List.of("unreleased"), "", false);

    private static final int MAX_LENGTH = 128;
    private static final String NUMBERS = "(?:(?<epoch>\\d):|[vV])?(?<numbers>\\d++(?:\\.\\d++)*+)";
    private static final String SUFFIX = "(?<suffix>(?:[-._]*+[a-zA-Z\\d~])*+)";
    private static final String BUILD = "\\+(?<build>(?:[-._+]*+[a-zA-Z\\d~])*+)";
    private static final Pattern PARTS = Pattern.compile(NUMBERS + SUFFIX + "(?:" + BUILD + ")?");
    private static final Pattern TOO_MANY_DIGITS = Pattern.compile("\\d{19}");
    private static final Pattern IDENTIFIER = Pattern.compile("\\d++|[a-z]++|~");
    /** The suffixes that make a version sort after the plain release, as in 1.0.post1 and 2.1-p3, and not before it. */
    private static final Set<String> LATER = Set.of("post", "p", "patch", "hotfix", "sp", "sr");

    /** Suffixes that only say that a version is no pre-release: 5.3.1.RELEASE, 4.1.0.Final. */
    private static final Set<String> STABLE = Set.of("release", "final", "ga");

    /** Prefixes that name a release channel, not a product, and so stay part of the version: edge-24.2.5. */
    private static final Set<String> CHANNELS = Set.of("edge", "stable", "nightly");

    /**
     * The marker that replaces a tilde when a version's suffix is split up for sorting. As in Debian, a tilde makes a
     * version earlier, so 1.0-1~bpo sorts below 1.0-1.
     */
    private static final String EARLIER = "!";

    private final String text;
    private final long epoch;
    private final long[] numbers;
    private final List<String> suffix;
    private final String build;
    private final boolean afterBase;

    private Version(String text, long epoch, long[] numbers, List<String> suffix, String build, boolean afterBase) {
        this.afterBase = afterBase;
        this.epoch = epoch;
        this.text = text;
        this.numbers = numbers;
        this.suffix = suffix;
        this.build = build;
    }

    /** Parses a version such as "v1.2.0", or returns null unless the whole text is a version. */
    public static @Nullable Version parse(@Nullable String text) {
        if (text == null) {
            return null;
        }
        int dash = text.indexOf('-');
        boolean inChannel = dash > 0 && CHANNELS.contains(text.substring(0, dash));
        return parse(text, inChannel ? dash + 1 : 0);
    }

    private static @Nullable Version parse(String text, int start) {
        if (text.equalsIgnoreCase(UNRELEASED.text)) {
            return UNRELEASED;
        }
        Matcher parts = PARTS.matcher(text).region(start, text.length());
        if (text.length() > MAX_LENGTH
                || !parts.matches()
                || TOO_MANY_DIGITS.matcher(parts.group("numbers")).find()) {
            return null;
        }
        String build = Objects.requireNonNullElse(parts.group("build"), "");
        List<String> suffix = identifiers(parts.group("suffix"));
        if (suffix.equals(List.of("x"))) {
            return null;
        }
        long epoch = Long.parseLong(Objects.requireNonNullElse(parts.group("epoch"), "0"));
        String[] written = parts.group("numbers").split("\\.", -1);
        long[] numbers = new long[written.length];
        Arrays.setAll(numbers, index -> Long.parseLong(written[index]));
        boolean saysStable = suffix.size() == 1 && STABLE.contains(suffix.get(0));
        return new Version(text, epoch, numbers, saysStable ? List.of() : suffix, build, false);
    }

    /** The version that ends a tag, such as {@code 1.23.0} in {@code cluster-autoscaler-1.23.0}, or null. */
    public static @Nullable Version inTag(String tag) {
        Version undotted = null;
        for (int at = Math.max(0, tag.length() - MAX_LENGTH); at < tag.length(); at++) {
            boolean wordStart = at == 0 || !Character.isLetterOrDigit(tag.charAt(at - 1));
            boolean gluedToName =
                    !wordStart && Character.isLetter(tag.charAt(at - 1)) && Character.isDigit(tag.charAt(at));
            if (!wordStart && !gluedToName) {
                continue;
            }
            Version version = parse(tag.substring(at), 0);
            if (version != null && version.numbers.length > 1) {
                return version;
            }
            if (undotted == null && wordStart) {
                undotted = version;
            }
        }
        return undotted;
    }

    /** Cuts a suffix into runs of letters and runs of digits, so that {@code rc10} sorts after {@code rc9}. */
    private static List<String> identifiers(String text) {
        List<String> identifiers = new ArrayList<>();
        Matcher identifier = IDENTIFIER.matcher(text.toLowerCase(Locale.ROOT));
        while (identifier.find()) {
            switch (identifier.group()) {
                case "~" -> identifiers.add(EARLIER);
                // In Python's versions, "dev" comes before every other pre-release.
                case "dev" -> identifiers.addAll(List.of(EARLIER, "dev"));
                default -> identifiers.add(identifier.group());
            }
        }
        return identifiers;
    }

    /** How many dotted numbers the version was written with: two for 1.2, and three for 1.2.0. */
    public int size() {
        return numbers.length;
    }

    /**
     * Returns one of the version's numbers: the major for index 0, the minor for index 1, and so on. A number that was
     * not written is 0.
     */
    public long number(int index) {
        return index < numbers.length ? numbers[index] : 0;
    }

    public boolean prerelease() {
        return stage() < 0;
    }

    /**
     * Returns a copy of a version such as 3.1.4-r1 that sorts after 3.1.4, and not before it as a pre-release would.
     * The copy equals the original, so a sorted collection must hold only one of the two.
     */
    public Version afterItsBase() {
        return new Version(text, epoch, numbers, suffix, build, true);
    }

    /** Whether this is {@code X.Y.0} or one of its pre-releases. */
    public boolean startsMinor() {
        return Arrays.stream(numbers).skip(2).allMatch(number -> number == 0);
    }

    public boolean sameMinor(Version other) {
        return number(0) == other.number(0) && number(1) == other.number(1);
    }

    /** Whether this minor version comes straight after the other's: 1.3 after 1.2, or 2.0 after any 1.x. */
    public boolean isNextMinorAfter(Version lower) {
        if (number(0) == lower.number(0)) {
            return number(1) == lower.number(1) + 1;
        }
        return number(0) == lower.number(0) + 1 && number(1) == 0;
    }

    /** Whether this is {@code X.Y.0-alpha.0}, which marks a branch point and never has notes. */
    public boolean marksBranchPoint() {
        return startsMinor() && suffix.equals(List.of("alpha", "0"));
    }

    private int stage() {
        if (suffix.isEmpty()) {
            return 0;
        }
        // A single letter straight after a version's numbers marks a patch release, so 1.1.1w sorts after 1.1.1.
        boolean lettered = suffix.size() == 1
                && Character.isDigit(text.charAt(text.length() - 2))
                && !Character.isDigit(text.charAt(text.length() - 1));
        return afterBase || lettered || LATER.contains(suffix.get(0)) ? 1 : -1;
    }

    @Override
    public int compareTo(Version other) {
        if (epoch != other.epoch) {
            return Long.compare(epoch, other.epoch);
        }
        for (int i = 0; i < Math.max(numbers.length, other.numbers.length); i++) {
            if (number(i) != other.number(i)) {
                return Long.compare(number(i), other.number(i));
            }
        }
        if (stage() != other.stage()) {
            return stage() - other.stage();
        }
        int order = compare(suffix, other.suffix);
        if (order != 0 || build.equals(other.build)) {
            return order;
        }
        // SemVer ignores build metadata, but v1.30.1+k3s1 and +k3s2 are two releases with notes of their own.
        return compare(identifiers(build), identifiers(other.build));
    }

    private static int compare(List<String> left, List<String> right) {
        for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
            String a = identifierAt(left, i);
            String b = identifierAt(right, i);
            boolean numeric = Character.isDigit(a.charAt(0)) && Character.isDigit(b.charAt(0));
            int order = numeric ? new BigInteger(a).compareTo(new BigInteger(b)) : a.compareTo(b);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    /**
     * Returns one part of a version's suffix, for sorting. Past the suffix's end it returns "#", which sorts above the
     * marker for a tilde and below any digit or letter.
     */
    private static String identifierAt(List<String> identifiers, int index) {
        return index < identifiers.size() ? identifiers.get(index) : "#";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Version version)) {
            return false;
        }
        return afterBase == version.afterBase
                ? compareTo(version) == 0
                : afterItsBase().compareTo(version.afterItsBase()) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode((number(0) * 1_000_003 + number(1)) * 10_007 + number(2)) * 31 + suffix.size();
    }

    /** The version as it was written. */
    @Override
    public String toString() {
        return text;
    }
}
