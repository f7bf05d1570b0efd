package dev.relnotes.load;

import dev.relnotes.diff.MajorUpgrades;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.impact.Reasons;
import dev.relnotes.impact.StoredImpact;
import dev.relnotes.model.Artifact;
import dev.relnotes.model.Dependency;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Doubt;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Format;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Row;
import dev.relnotes.model.Skipped;
import dev.relnotes.model.Warning;
import dev.relnotes.source.Document;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads back the JSON or YAML that relnotes wrote. Unknown keys are passed over, so a later version may add some. */
final class StoredNotes {
    private StoredNotes() {}

    static ReleaseNotes read(Document stored) {
        boolean yaml = stored.syntax() == Document.Syntax.OWN_YAML;
        return ReleaseNotes.joined(ValueReader.read(stored.origin(), stored.body(), yaml).stream()
                .flatMap(value -> value.isList() ? value.oneOrMore().stream() : Stream.of(value))
                .map(StoredNotes::document)
                .toList());
    }

    /**
     * Clears the results of an earlier review from releases that were read from stored JSON: the matches in the user's
     * files, and the marks of what the user accepted.
     */
    static List<Release> unreviewed(List<Release> releases) {
        return releases.stream().map(StoredNotes::withoutFindings).toList();
    }

    private static Release withoutFindings(Release release) {
        if (release.items().stream()
                .allMatch(item -> !item.accepted() && item.hits().isEmpty())) {
            return release;
        }
        UnaryOperator<Entry> cleared =
                entry -> entry.toBuilder().accepted(false).hits(List.of()).build();
        List<Note> notes = release.notes().stream()
                .map(note -> note.reviewed(List.of(), false))
                .toList();
        return release.withContent(release.entries().stream().map(cleared).toList(), notes);
    }

    private static ReleaseNotes document(Value document) {
        Value version = document.get("schemaVersion");
        if (version.number() != ReleaseNotes.SCHEMA_VERSION) {
            throw version.error("schemaVersion " + version.text() + " is not " + ReleaseNotes.SCHEMA_VERSION
                    + ", the one that this relnotes reads; use a newer relnotes");
        }
        if (document.get("releases").isNull()) {
            throw document.error("'releases' is missing; only the output of parse, diff and report can be read back");
        }
        ReleaseNotes stored = new ReleaseNotes(
                document.get("releases").list(release -> Reasons.filled(release(release))),
                document.get("diffs").list(StoredNotes::diff));
        boolean hasVerdicts =
                document.get("diffs").list(diff -> diff.has("verdict")).contains(true);
        ReleaseNotes completed = hasVerdicts ? stored : withMajorsMarked(stored);
        return completed.withDoubts(document.get("doubts").list(StoredNotes::doubt));
    }

    /**
     * Reads a warning from stored JSON. A kind of warning that only a later relnotes knows is treated as a warning
     * about the notes' structure, so that it is still shown.
     */
    private static Doubt doubt(Value doubt) {
        Warning.Rule rule = Stream.of(Warning.Rule.values())
                .filter(known -> known.id().equals(doubt.find("rule")))
                .findFirst()
                .orElse(Warning.Rule.STRUCTURE);
        Warning warning = new Warning(
                doubt.find("source"), line(doubt), rule, doubt.get("message").text());
        return new Doubt(warning, doubt.find("version"));
    }

    /**
     * Marks the major upgrades whose notes name no breaking change, in JSON that was stored by an older relnotes which
     * did not record this.
     */
    private static ReleaseNotes withMajorsMarked(ReleaseNotes stored) {
        return new ReleaseNotes(
                stored.releases(),
                ProjectDiff.allOf(stored).stream()
                        .map(upgrade -> MajorUpgrades.marked(upgrade).diff())
                        .toList());
    }

    private static Release release(Value release) {
        Value format = release.get("format");
        return Release.builder()
                .project(release.get("project").textOrNull())
                .version(release.get("version").textOrNull())
                .appVersion(release.get("appVersion").textOrNull())
                .tag(release.get("tag").textOrNull())
                .title(release.get("title").textOrNull())
                .previous(release.get("previous").textOrNull())
                .prerelease(release.get("prerelease").flag())
                .yanked(release.get("yanked").flag())
                .date(release.get("date").textOrNull())
                .dateText(release.get("dateText").textOrNull())
                .publisher(release.get("publisher").textOrNull())
                .commit(release.get("commit").textOrNull())
                .url(release.get("url").textOrNull())
                .format(format.isNull() ? Format.DEFAULT : format.named(Format::named))
                .source(Objects.requireNonNullElse(release.get("source").textOrNull(), release.origin()))
                .entries(release.get("entries").list(StoredNotes::entry))
                .notes(release.get("notes").list(StoredNotes::note))
                .artifacts(release.get("artifacts")
                        .list(artifact -> new Artifact(
                                artifact.get("name").textOrNull(),
                                artifact.get("ref").text())))
                .build();
    }

    private static Note note(Value note) {
        Note stored = new Note(
                note.get("section").textOrNull(),
                note.get("text").text(),
                markdown(note),
                note.get("urgent").flag(),
                line(note),
                note.get("security").flag(),
                note.get("risks").list(risk -> risk.named(Risk::named)),
                note.get("subjects").list(Value::text),
                note.get("hits").list(StoredNotes::hit),
                note.get("accepted").flag(),
                note.get("reason").textOrNull(),
                note.get("source").textOrNull());
        return note.has("security") ? stored : StoredImpact.completed(stored);
    }

    private static Hit hit(Value hit) {
        return new Hit(hit.get("subject").text(), hit.get("file").text(), line(hit));
    }

    private static Gap gap(Value gap) {
        Value reason = gap.get("reason");
        return new Gap(
                gap.get("from").text(),
                gap.get("to").text(),
                reason.isNull() ? Gap.Reason.MISSING : reason.named(Gap.Reason::named),
                gap.get("source").textOrNull(),
                gap.get("accepted").flag());
    }

    private static Entry entry(Value entry) {
        Value evidence = entry.get("evidence");
        Entry stored = Entry.builder()
                .security(entry.get("security").flag())
                .subjects(entry.get("subjects").list(Value::text))
                .hits(entry.get("hits").list(StoredNotes::hit))
                .kind(entry.get("kind").named(Kind::named))
                .kindInferred(entry.get("kindInferred").flag())
                .breaking(entry.get("breaking").flag())
                .risks(entry.get("risks").list(risk -> risk.named(Risk::named)))
                .notable(entry.get("notable").flag())
                .components(entry.get("components").list(Value::text))
                .audience(entry.get("audience").textOrNull())
                .section(entry.get("section").textOrNull())
                .text(entry.get("text").text())
                .details(entry.get("details").list(Value::text))
                .markdown(markdown(entry))
                .prs(entry.get("prs").list(StoredNotes::ref))
                .authors(entry.get("authors").list(Value::text))
                .references(entry.get("references").list(StoredNotes::ref))
                .commits(entry.get("commits").list(Value::text))
                .advisories(entry.get("advisories").list(Value::text))
                .dependency(entry.get("dependency").isNull() ? null : dependency(entry.get("dependency")))
                .accepted(entry.get("accepted").flag())
                .line(line(entry))
                .evidence(evidence.isNull() ? Evidence.NOTES : evidence.named(Evidence::named))
                .reason(entry.get("reason").textOrNull())
                .source(entry.get("source").textOrNull())
                .build();
        return entry.has("security") ? stored : StoredImpact.completed(stored);
    }

    private static Dependency dependency(Value bump) {
        return new Dependency(
                bump.get("name").text(),
                bump.get("from").textOrNull(),
                bump.get("to").textOrNull());
    }

    private static String markdown(Value owner) {
        return Objects.requireNonNullElse(owner.get("markdown").textOrNull(), "");
    }

    private static int line(Value owner) {
        return owner.get("line").isNull() ? 0 : owner.get("line").number();
    }

    private static Ref ref(Value ref) {
        return new Ref(
                ref.get("number").number(),
                ref.get("repo").textOrNull(),
                ref.get("url").textOrNull(),
                ref.get("linkedUrl").textOrNull());
    }

    private static Diff diff(Value diff) {
        return new Diff(
                diff.get("project").textOrNull(),
                diff.get("from").textOrNull(),
                diff.get("to").textOrNull(),
                diff.get("gaps").list(StoredNotes::gap),
                diff.get("alreadyHad").list(StoredNotes::row),
                diff.get("onlyInFrom").list(StoredNotes::row),
                diff.get("reported").flag(),
                diff.get("error").textOrNull(),
                diff.get("skipped")
                        .list(skipped -> new Skipped(
                                skipped.get("version").text(),
                                skipped.get("reason").text())),
                diff.get("lossless").textOrNull(),
                diff.get("notices").list(Value::text),
                diff.get("major").isNull() ? null : gap(diff.get("major")),
                gate(diff.get("gate")));
    }

    private static Gate gate(Value gate) {
        if (gate.isNull()) {
            return Gate.NONE;
        }
        return new Gate(
                gate.get("failOn").list(Value::text), gate.get("allowGaps").flag());
    }

    private static Row row(Value row) {
        return new Row(row.get("project").textOrNull(), row.get("version").textOrNull(), Reasons.filled(entry(row)));
    }
}
