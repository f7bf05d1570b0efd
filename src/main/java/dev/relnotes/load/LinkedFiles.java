package dev.relnotes.load;

import dev.relnotes.model.Release;
import dev.relnotes.source.Repository;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Follows the links in a release's notes to files of the same repository that hold an upgrade guide or the full
 * changelog, and reads those files.
 */
final class LinkedFiles {
    private static final Pattern GUIDE = Pattern.compile("(?i)upgrad|migrat|breaking");
    private static final Pattern GUIDE_IN_WORDS =
            Pattern.compile("(?i)(?:upgrad|migrat)\\w*+ (?:guide|notes|instructions|doc)");
    private static final Pattern CHANGELOG = Pattern.compile("(?i)change|history|news|release");
    private static final Pattern PROSE_FILE =
            Pattern.compile("(?i:.*\\.(?:mdx?|markdown|rst|txt|adoc))|(?:.*/)?[A-Z]++");

    private final Repository repository;
    private final FoundNotes found;
    private final Set<String> seen = new HashSet<>();

    LinkedFiles(Repository repository, FoundNotes found) {
        this.repository = repository;
        this.found = found;
    }

    /** Follows the links in the text of these releases, and returns the paths of the files that gave notes. */
    Set<String> follow(Input input, List<Release> standIns) {
        Set<String> used = new HashSet<>();
        for (Release release : input.shelf().read(standIns)) {
            for (String line : input.shelf().textOf(release).orElse("").lines().toList()) {
                repository
                        .filesLinkedIn(line)
                        .filter(file -> read(file, line, release))
                        .forEach(file -> used.add(file.path()));
            }
        }
        return used;
    }

    private boolean read(Repository.File file, String line, Release release) {
        // A link to source code is not an upgrade guide, even if its path is like db/migrations. A link to a changelog,
        // however, may lead to a folder.
        boolean prose = PROSE_FILE.matcher(file.path()).matches();
        boolean guide = prose
                && (GUIDE.matcher(file.path()).find()
                        || GUIDE_IN_WORDS.matcher(line).find());
        boolean changelog = (prose || !file.path().contains("."))
                && release.entries().isEmpty()
                && CHANGELOG.matcher(file.path()).find();
        if (!(guide || changelog) || !seen.add(file.path())) {
            return false;
        }
        // A linked file is read from the default branch, which has later corrections. The branch or tag in the link is
        // tried only if the file is no longer there.
        String version = guide ? release.version() : null;
        FoundNotes.Outcome outcome =
                found.add(file.path(), repository.open(new Repository.File(file.path(), null)), version);
        if (outcome == FoundNotes.Outcome.ABSENT) {
            outcome = found.add(file.path(), repository.open(file), version);
        }
        if (outcome == FoundNotes.Outcome.ABSENT && guide) {
            found.failed(
                    file.path(), release.version() + " links to the guide " + file.path() + ", which is not there");
        }
        return outcome == FoundNotes.Outcome.USED;
    }
}
