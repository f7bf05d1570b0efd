package dev.relnotes.model;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A version as written, ordered by SemVer precedence extended to {@code 1.10}, {@code v0.3.1.2}, {@code 2024.05.1} ,
 * {@code 1.0rc1} and a package's {@code 1:2.0~rc1-3}. Versions of equal precedence are equal: {@code 1.2}, {@code 1.2.0} and {@code v1.2.0}.
 */
public final class Version implements Comparable<Version> {
    /** Above every other version. */
    public static final Version UNRELEASED =
            new Version("Unreleased", Long.MAX_VALUE, new long[] {Long.MAX_VALUE}, List.of("unreleased"), "");

    private static final int MAX_LENGTH = 128;
    private static final int MAX_DIGITS = 18;
    /** Suffixes that follow their release (1.0.post1, 2.1-p3) instead of preceding it. */
    private static final Set<String> LATER = Set.of("post", "p", "patch", "hotfix");

    /** Suffixes that only say that a version is no pre-release: 5.3.1.RELEASE, 4.1.0.Final. */
    private static final Set<String> STABLE = Set.of("release", "final", "ga");

    /** A release channel is no product's name, so it stays part of the version: edge-24.2.5. */
    private static final Set<String> CHANNELS = Set.of("edge", "stable", "nightly");

    /** The identifier for a tilde, which sorts before anything, even the end: 1.0-1~bpo is below 1.0-1. */
    private static final String EARLIER = "!";

    private final String text;
    private final long epoch;
    private final long[] numbers;
    private final List<String> suffix;
    private final String build;

    private Version(String text, long epoch, long[] numbers, List<String> suffix, String build) {
        this.epoch = epoch;
        this.text = text;
        this.numbers = numbers;
        this.suffix = suffix;
        this.build = build;
    }

    /** The version that the whole text spells, or null. */
    public static @Nullable Version parse(@Nullable String text) {
        int dash = text == null ? -1 : text.indexOf('-');
        boolean inChannel = text != null && dash > 0 && CHANNELS.contains(text.substring(0, dash));
        return parse(text, inChannel ? dash + 1 : 0);
    }

    private static @Nullable Version parse(@Nullable String text, int start) {
        if (text == null || text.length() <= start || text.length() > MAX_LENGTH) {
            return null;
        }
        if (text.equalsIgnoreCase(UNRELEASED.text)) {
            return UNRELEASED;
        }
        long[] numbers = new long[0];
        boolean hasEpoch = isDigit(text.charAt(0)) && text.startsWith(":", 1);
        int at = hasEpoch ? 2 : start + (text.charAt(start) == 'v' || text.charAt(start) == 'V' ? 1 : 0);
        while (true) {
            int end = skipDigits(text, at);
            if (end == at || end - at > MAX_DIGITS) {
                return null;
            }
            numbers = Arrays.copyOf(numbers, numbers.length + 1);
            numbers[numbers.length - 1] = Long.parseLong(text, at, end, 10);
            if (!text.startsWith(".", end) || skipDigits(text, end + 1) == end + 1) {
                at = end;
                break;
            }
            at = end + 1;
        }
        int plus = text.indexOf('+', at);
        List<String> suffix = identifiers(text.substring(at, plus < 0 ? text.length() : plus));
        String build = plus < 0 ? "" : text.substring(plus + 1);
        boolean wildcard = suffix != null && suffix.equals(List.of("x"));
        return suffix == null || wildcard || identifiers(build) == null
                ? null
                : new Version(
                        text,
                        hasEpoch ? text.charAt(0) - '0' : 0,
                        numbers,
                        suffix.size() == 1 && STABLE.contains(suffix.get(0)) ? List.of() : suffix,
                        build);
    }

    /** The version that ends a tag, such as {@code 1.23.0} in {@code cluster-autoscaler-1.23.0}, or null. */
    public static @Nullable Version inTag(String tag) {
        Version undotted = null;
        for (int at = Math.max(0, tag.length() - MAX_LENGTH); at < tag.length(); at++) {
            boolean wordStart = at == 0 || !Character.isLetterOrDigit(tag.charAt(at - 1));
            boolean gluedToName = !wordStart && Character.isLetter(tag.charAt(at - 1)) && isDigit(tag.charAt(at));
            Version version = wordStart || gluedToName ? parse(tag.substring(at), 0) : null;
            if (version != null && version.numbers.length > 1) {
                return version;
            }
            if (undotted == null && wordStart) {
                undotted = version;
            }
        }
        return undotted;
    }

    /** Runs of letters and runs of digits, so that {@code rc10} follows {@code rc9}; null on any other sign. */
    private static @Nullable List<String> identifiers(String text) {
        List<String> identifiers = new ArrayList<>(2);
        int at = 0;
        while (at < text.length()) {
            int end = skipDigits(text, at);
            if (end == at) {
                while (end < text.length() && text.charAt(end) < 128 && Character.isLetter(text.charAt(end))) {
                    end++;
                }
            }
            if (end > at) {
                String identifier = text.substring(at, end).toLowerCase(Locale.ROOT);
                // PEP 440's "dev" comes before all else.
                identifiers.addAll(identifier.equals("dev") ? List.of(EARLIER, identifier) : List.of(identifier));
            } else if (text.charAt(at) == '~') {
                identifiers.add(EARLIER);
            } else if (".-_+".indexOf(text.charAt(at)) < 0 || at == text.length() - 1) {
                return null;
            }
            at = Math.max(end, at + 1);
        }
        return identifiers;
    }

    private static int skipDigits(String text, int from) {
        int at = from;
        while (at < text.length() && isDigit(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** How many dotted numbers were written. */
    public int size() {
        return numbers.length;
    }

    /** The major version at 0, the minor at 1, and so on; 0 past those that were written. */
    public long number(int index) {
        return index < numbers.length ? numbers[index] : 0;
    }

    public boolean prerelease() {
        return stage() < 0;
    }

    /** Whether this is {@code X.Y.0} or one of its pre-releases. */
    public boolean startsMinor() {
        for (int i = 2; i < numbers.length; i++) {
            if (numbers[i] != 0) {
                return false;
            }
        }
        return true;
    }

    public boolean sameMinor(Version other) {
        return number(0) == other.number(0) && number(1) == other.number(1);
    }

    /** Whether this is {@code X.Y.0-alpha.0}, which marks a branch point and never has notes. */
    public boolean marksBranchPoint() {
        return startsMinor() && suffix.equals(List.of("alpha", "0"));
    }

    private int stage() {
        if (suffix.isEmpty()) {
            return 0;
        }
        // A lone letter with no sign before it counts patches: 1.1.1w, 3.3a.
        boolean lettered = suffix.size() == 1
                && isDigit(text.charAt(text.length() - 2))
                && !isDigit(text.charAt(text.length() - 1));
        return lettered || LATER.contains(suffix.get(0)) ? 1 : -1;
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
        int order = stage() != other.stage() ? stage() - other.stage() : compare(suffix, other.suffix);
        // SemVer ignores build metadata, but v1.30.1+k3s1 and +k3s2 are two releases with notes of their own.
        return order != 0 || build.equals(other.build)
                ? order
                : compare(Objects.requireNonNull(identifiers(build)), Objects.requireNonNull(identifiers(other.build)));
    }

    private static int compare(List<String> left, List<String> right) {
        for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
            String a = left.get(i);
            String b = right.get(i);
            boolean numeric = isDigit(a.charAt(0)) && isDigit(b.charAt(0));
            int order = numeric ? new BigInteger(a).compareTo(new BigInteger(b)) : a.compareTo(b);
            if (order != 0) {
                return order;
            }
        }
        int common = Math.min(left.size(), right.size());
        List<String> longer = left.size() > common ? left : right;
        boolean earlier = longer.size() > common && longer.get(common).equals(EARLIER);
        return earlier ? right.size() - left.size() : left.size() - right.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Version version && compareTo(version) == 0;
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
