package dev.relnotes;

import dev.relnotes.check.ChangelogLint;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.DiffRequest;
import dev.relnotes.load.Input;
import dev.relnotes.load.UpgradeLoader;
import dev.relnotes.model.Excerpt;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Output;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import dev.relnotes.model.Update;
import dev.relnotes.model.Updates;
import dev.relnotes.model.Warning;
import dev.relnotes.output.Writers;
import dev.relnotes.report.Report;
import dev.relnotes.review.FilterDoubts;
import dev.relnotes.review.Filters;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.upgrades.DescribedUpgrades;
import dev.relnotes.upgrades.ManifestUpgrades;
import dev.relnotes.upgrades.bots.Description;
import dev.relnotes.upgrades.git.DiffUpgrades;
import dev.relnotes.upgrades.git.GitDiff;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Java API. This class and {@link dev.relnotes.model} stay compatible; every other package is internal.
 *
 * <p>Data moves one way. A <em>source</em> (a file, a folder, {@code -}, or {@code github:OWNER/REPO}) gives documents;
 * each becomes an <em>outline</em> of headings, bullets and paragraphs, whatever its syntax; the outline is
 * <em>parsed</em> into the model; the model is <em>queried</em> (filters, diff, gate) and then written.
 *
 * <p>Nothing is printed: warnings come back in the {@link Result}, and trouble is a {@link RelnotesException}. An
 * instance is immutable and can be shared between threads.
 */
public final class Relnotes {
    private final ReadOptions options;
    private final Review review;

    /** Reads as the command line does with no options. */
    public Relnotes() {
        this(ReadOptions.builder().build());
    }

    public Relnotes(ReadOptions options) {
        this(options, Review.NONE);
    }

    /** Holds each diff and report against the user's own files and baseline. */
    public Relnotes(ReadOptions options, Review review) {
        this.options = options;
        this.review = review;
    }

    /** Every release of the sources, in their order. No source means standard input. */
    public Result parse(List<String> sources, Filter filter) {
        Input input = Input.whole(sources, options);
        return filtered(new ReleaseNotes(input.product(), input.diffs()), filter, input, input.warnings());
    }

    /** One release, by version or tag; null means the highest stable one. */
    public Result release(List<String> sources, @Nullable String version, Filter filter) {
        Input input = Input.upTo(sources, version, options);
        List<Warning> warnings = new ArrayList<>();
        List<Release> found = input.select(version, warnings);
        warnings.addAll(0, input.warningsAbout(found));
        return filtered(ReleaseNotes.of(found), filter, input, warnings);
    }

    /** One release's own text, with the link definitions that it uses; null means the highest stable one. */
    public Excerpt raw(List<String> sources, @Nullable String version) {
        Input input = Input.upTo(sources, version, options);
        List<Warning> warnings = input.warningsAbout(List.of());
        return new Excerpt(input.textOf(version, warnings), warnings);
    }

    /**
     * What moving from one version to another brings; a null {@code to} means the latest stable release. If {@code to}
     * is the lower version, the result lists what the downgrade gives up, and has an error, since the two may be
     * swapped.
     */
    public Result diff(List<String> sources, String from, @Nullable String to, Filter filter, Gate gate) {
        DiffRequest request = new DiffRequest(sources, from, to, options, List.of());
        Result result = report(filter, gate).ofOne(sources, () -> new UpgradeLoader().load(request));
        // Only the first diff has the versions that the user typed. A second is that of a chart's software.
        if (ProjectDiff.allOf(result.notes()).stream().limit(1).noneMatch(ProjectDiff::isDowngrade)) {
            return result;
        }
        List<String> errors = new ArrayList<>(result.errors());
        errors.add(from + " is above " + to + ", so this lists what a downgrade gives up; for the upgrade, swap them");
        return new Result(result.notes(), result.warnings(), result.trips(), errors, result.reviewed());
    }

    /** What one source has that another has not, and the reverse. */
    public Result compare(String oldSource, String newSource, Filter filter, Gate gate) {
        return report(filter, gate)
                .ofOne(List.of(oldSource, newSource), () -> new UpgradeLoader().compare(oldSource, newSource, options));
    }

    /** The upgrades that a manifest lists. A project that fails is marked in its diff and in the result's errors. */
    public Result report(String manifest, Filter filter, Gate gate) {
        return report(manifest, null, filter, gate);
    }

    /** A report in which each project with a {@code pin} goes from its version at a git revision to the work tree's. */
    public Result report(String manifest, @Nullable String base, Filter filter, Gate gate) {
        return report(filter, gate).of(new ManifestUpgrades(manifest, base, new LocalFiles(options)));
    }

    /** The upgrades in a bot's description. A manifest, if there is one, says more about the projects that it lists. */
    public Result reportOnBumps(String description, @Nullable String manifest, Filter filter, Gate gate) {
        return report(filter, gate)
                .of(new DescribedUpgrades(Description.read(description, options), manifest, new LocalFiles(options)));
    }

    /**
     * Reviews what the work tree upgrades since its merge base with a git revision, each upgrade against its own files.
     *
     * @param description the file of a bot's description, which adds links and further packages; or null
     * @param manifest a manifest that says where some packages' notes are, or that has pins; or null
     */
    public Result reportSince(
            String base, @Nullable String description, @Nullable String manifest, Filter filter, Gate gate) {
        Description described = description == null ? null : Description.read(description, options);
        return report(filter, gate).of(new DiffUpgrades(base, described, manifest, options));
    }

    /** What a Renovate or Dependabot description upgrades. It is a file, or "-" for standard input. */
    public List<Update> bumps(String description) {
        return Description.read(description, options).updates();
    }

    /** What the working directory's git repository upgrades since its merge base with a revision. It is offline. */
    public Updates bumpsSince(String base) {
        return GitDiff.updates(Path.of(""), base, options);
    }

    /**
     * The mistakes in the notes and the lines that were not read, in order. A warning of the rule {@code USAGE} is
     * about the run, and is no mistake in the notes.
     */
    public List<Warning> check(List<String> sources) {
        Input input = Input.whole(sources, options);
        List<Warning> findings = input.warnings();
        findings.addAll(ChangelogLint.in(input.product(), input::lineOf));
        findings.sort(Comparator.comparing((Warning warning) -> String.valueOf(warning.source()))
                .thenComparingInt(Warning::line));
        return findings;
    }

    /** Writes the document in UTF-8. The stream is flushed and left open. */
    public static void write(ReleaseNotes notes, Output output, Layout layout, OutputStream stream) throws IOException {
        Writers.document(notes, output, layout).writeTo(stream);
    }

    /** Writes what {@code relnotes versions} prints. HTML and annotations are refused, as for the other listings. */
    public static void writeVersions(List<Release> releases, Output output, OutputStream stream) throws IOException {
        Writers.versions(releases, output).writeTo(stream);
    }

    /** Writes the findings of {@link #check} as {@code relnotes check} prints them. */
    public static void writeFindings(List<Warning> findings, Output output, OutputStream stream) throws IOException {
        Writers.findings(findings, output).writeTo(stream);
    }

    /** Writes what {@code relnotes bumps} prints. */
    public static void writeBumps(List<Update> updates, Output output, OutputStream stream) throws IOException {
        Writers.bumps(updates, output).writeTo(stream);
    }

    /** Writes the JSON Schema of the document, as JSON or YAML. */
    public static void writeSchema(Output output, OutputStream stream) throws IOException {
        Writers.schema(output).writeTo(stream);
    }

    private Report report(Filter filter, Gate gate) {
        return new Report(options, review, filter, gate);
    }

    private static Result filtered(ReleaseNotes notes, Filter filter, Input input, List<Warning> warnings) {
        warnings.addAll(FilterDoubts.unknownValues(filter, List.of(input)));
        return new Result(new Filters(filter).apply(notes).withDoubts(input.doubts()), warnings, List.of(), List.of());
    }
}
