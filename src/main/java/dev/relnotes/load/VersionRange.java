package dev.relnotes.load;

import dev.relnotes.model.Version;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A range of versions as npm, Helm and Terraform write it: "^2.0.0", "~> 2.0", ">= 4, < 5", "1.x" or "1.2 - 1.4".
 *
 * @param floor the lowest version that the range names
 */
record VersionRange(Version floor, Predicate<Version> allows) {
    private static final String OPERATOR = "(\\^|~[>=]?|[<>!=]?=|[<>])?+";
    private static final String NUMBERS = "v?(\\d{1,18}+(?:\\.\\d{1,18}+){0,5}+)";
    private static final String WILDCARD = "((?:\\.[xX*]){0,5}+)";
    private static final String SUFFIX = "(-[\\w.]++)?+";
    private static final Pattern CLAUSE = Pattern.compile(OPERATOR + " *+" + NUMBERS + WILDCARD + SUFFIX);
    private static final Pattern CLAUSES = Pattern.compile("(?:" + CLAUSE + "(?:[ ,|]++|$)){1,20}");
    private static final Pattern SIGN_OF_RANGE = Pattern.compile("^[\\^~<>=!]|[ ,|*]|\\.[xX]$");

    /**
     * Parses a range of versions, such as "^1.2". The result is empty for a plain version such as "1.2", and for a tag.
     */
    static Optional<VersionRange> parse(String written) {
        String text = written.strip().replaceFirst("^(\\S++) - ", ">=$1 <=").replaceFirst("^[*xX]$", ">=0");
        if (!SIGN_OF_RANGE.matcher(text).find() || !CLAUSES.matcher(text).matches()) {
            return Optional.empty();
        }
        Version floor = CLAUSE.matcher(text)
                .results()
                .map(VersionRange::versionIn)
                .min(Version::compareTo)
                .orElseThrow();
        Predicate<Version> anyAlternative = Stream.of(text.split("\\|\\|", -1))
                .map(VersionRange::allClausesOf)
                .reduce(version -> false, Predicate::or);
        boolean takesPrereleases = text.contains("-");
        return Optional.of(
                new VersionRange(floor, anyAlternative.and(version -> takesPrereleases || !version.prerelease())));
    }

    /**
     * Whether two versions start with the same numbers, up to the given count. For example, 1.2.3 and 1.2.9 agree in
     * their first two.
     */
    static boolean agree(Version one, Version other, int numbers) {
        return Stream.iterate(0, at -> at < numbers, at -> at + 1).allMatch(at -> one.number(at) == other.number(at));
    }

    private static Predicate<Version> allClausesOf(String alternative) {
        return CLAUSE.matcher(alternative).results().map(VersionRange::clause).reduce(version -> true, Predicate::and);
    }

    private static Version versionIn(MatchResult clause) {
        Version numbers = Objects.requireNonNull(Version.parse(clause.group(2)));
        return Objects.requireNonNullElse(
                Version.parse(clause.group(2) + Objects.requireNonNullElse(clause.group(4), "")), numbers);
    }

    private static Predicate<Version> clause(MatchResult clause) {
        Version named = versionIn(clause);
        Predicate<Version> atLeast = version -> version.compareTo(named) >= 0;
        Predicate<Version> same =
                version -> named.size() < 3 ? agree(version, named, named.size()) : version.equals(named);
        return switch (Objects.requireNonNullElse(clause.group(1), "=")) {
            case "^" -> atLeast.and(version -> agree(version, named, numbersUpToFirstNonZero(named)));
            case "~" -> atLeast.and(version -> agree(version, named, Math.min(2, named.size())));
            case "~>", "~=" -> atLeast.and(version -> agree(version, named, Math.max(1, named.size() - 1)));
            case ">=" -> atLeast;
            case ">" -> version -> version.compareTo(named) > 0;
            case "<" -> atLeast.negate();
            case "<=" -> atLeast.negate().or(same);
            case "!=" -> same.negate();
            default -> same;
        };
    }

    /**
     * Counts the leading numbers that a caret range fixes, which are those up to the first that is not zero. So ^1.2.3
     * stays in 1.x, and ^0.2.3 stays in 0.2.x.
     */
    private static int numbersUpToFirstNonZero(Version version) {
        int count = 1;
        while (count < version.size() && version.number(count - 1) == 0) {
            count++;
        }
        return count;
    }
}
