package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.model.Version;
import dev.relnotes.source.Batch;
import dev.relnotes.source.Document;
import dev.relnotes.source.Envelope;
import dev.relnotes.source.Repository;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Host;
import dev.relnotes.source.http.Network;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the git repository in which a Helm chart is developed, and reads release notes from the chart's folder and from
 * the chart's releases there.
 */
record ChartRepository(ChartVersion newest, Question question, FoundNotes found, Network network) {
    /** The name of a repository that holds charts and no software, such as "helm-charts" or "rocket-helm". */
    private static final Pattern OF_CHARTS = Pattern.compile("(?i).*[/_.-](?:helm|charts?)");

    private static final Pattern CHART_WORDS = Pattern.compile("(?:^|[-_/])(?:helm|charts?)(?=$|[-_/])");
    private static final int MAX_CANDIDATES = 4;

    /**
     * The most pages of releases to fetch from a Helm chart's git repository, which may have thousands of releases for
     * many charts. A version that is not found on these pages is reported as having no notes.
     */
    private static final int MAX_PAGES = 5;

    static boolean holdsOnlyCharts(Host.Link link) {
        return OF_CHARTS.matcher(link.source()).matches();
    }

    /**
     * Whether the name at the start of a git tag says that it is a Helm chart's tag, as "helm-chart" and "rocket-chart"
     * do.
     */
    static boolean namesChart(String product) {
        return CHART_WORDS.matcher(product).find();
    }

    /**
     * Adds the release notes from a Helm chart's git repository. The files in {@code inArchive} were already read from
     * the chart's archive, and are not fetched again.
     */
    void addNotes(InputReader reader, List<ChartVersion> passed, Set<String> inArchive) {
        List<Host.Link> candidates = found.attempt("the chart's repository", this::candidates);
        for (Host.Link link : candidates) {
            Repository repository = Sources.repository(link, network);
            List<String> likely = Stream.of(link.folder(), "", name(), "charts/" + name(), "chart")
                    .distinct()
                    .toList();
            List<String> paths = found.attempt("the files of " + repository.project(), () -> repository.paths(likely));
            Optional<String> folder = folderIn(paths, link);
            if (folder.isPresent()) {
                addFiles(repository, paths, folder.get(), inArchive);
                addReleases(link, reader, passed);
                return;
            }
        }
        candidates.stream().findFirst().ifPresent(link -> addReleases(link, reader, passed));
    }

    private String name() {
        return newest.chart().name();
    }

    /**
     * Lists the git repositories that a Helm chart links to, starting with those most likely to hold the chart itself
     * and not the software that it installs.
     */
    private List<Host.Link> candidates() {
        Stream<String> addresses = Stream.concat(
                newest.addresses("urls", "sources", "home"),
                Stream.of(newest.chart().origin()));
        Set<String> seen = new HashSet<>();
        return addresses
                .flatMap(address -> Sources.repositoryAt(address, network).stream())
                .sorted(Comparator.comparing((Host.Link link) -> !holdsOnlyCharts(link))
                        .thenComparing(link -> link.folder().isEmpty()))
                .filter(link -> seen.add(link.source()))
                .limit(MAX_CANDIDATES)
                .toList();
    }

    /**
     * Finds a Helm chart's folder in a git repository: the folder that the chart's link names, or else the shallowest
     * with the chart's name, or else that of the repository's only chart.
     */
    private Optional<String> folderIn(List<String> paths, Host.Link link) {
        List<String> charts = paths.stream()
                .filter(path -> path.matches("(?:.*/)?Chart(?:\\.template)?\\.yaml"))
                .map(path -> path.replaceFirst("/?[^/]*$", ""))
                .sorted(Comparator.comparingInt(String::length))
                .toList();
        if (!link.folder().isEmpty() && charts.contains(link.folder())) {
            return Optional.of(link.folder());
        }
        Optional<String> named = charts.stream()
                .filter(folder -> ("/" + folder).endsWith("/" + name()))
                .findFirst();
        boolean onlyChart = charts.size() == 1
                && link.source().contains(name())
                && charts.get(0).matches("(?:.*/)?(?:helm|charts?)|");
        return named.or(() -> charts.stream().filter(folder -> onlyChart).findFirst());
    }

    private void addFiles(Repository repository, List<String> paths, String folder, Set<String> inArchive) {
        for (NoteFiles kind : NoteFiles.values()) {
            for (String path : kind.among(paths, folder, question)) {
                String inChart = path.substring(NoteFiles.inside(folder, "").length());
                if (!inArchive.contains(inChart)) {
                    found.add(kind, inChart, repository.open(new Repository.File(path, null)));
                }
            }
        }
    }

    private void addReleases(Host.Link link, InputReader reader, List<ChartVersion> passed) {
        Repository repository = Sources.repository(link, network);
        List<Document> releases =
                found.attempt("the releases of " + repository.project(), () -> releasesIn(link, repository, passed));
        Set<String> descriptions = new HashSet<>();
        for (ChartVersion end : List.of(newest, passed.get(passed.size() - 1))) {
            descriptions.add(squeezed(Objects.requireNonNullElse(end.metadata().find("description"), "")));
        }
        List<Document> withNotes = releases.stream()
                .filter(release -> !release.body().isBlank() && !descriptions.contains(squeezed(release.body())))
                .toList();
        found.count(withNotes.size(), "release");
        if (!withNotes.isEmpty()) {
            reader.add(link.source(), () -> new Batch(withNotes, List.of(), null));
            Input input = reader.input();
            Set<String> origins =
                    new HashSet<>(withNotes.stream().map(Document::origin).toList());
            new LinkedFiles(repository, found)
                    .follow(
                            input,
                            input.shelf().standIns().stream()
                                    .filter(release -> origins.contains(release.source()))
                                    .toList());
        }
    }

    private static String squeezed(String text) {
        return text.strip().replaceAll("\\s++", " ");
    }

    /**
     * Fetches pages of a repository's releases until every chart version in the upgrade's range has been seen, or the
     * limit on pages is reached.
     */
    private List<Document> releasesIn(Host.Link link, Repository repository, List<ChartVersion> passed) {
        Set<Version> wanted = new HashSet<>();
        passed.forEach(one -> Optional.ofNullable(Version.parse(one.version()))
                .filter(question::passes)
                .ifPresent(wanted::add));
        List<Document> releases = new ArrayList<>();
        Source page = repository;
        for (int count = 0; page != null && !wanted.isEmpty() && count < MAX_PAGES; count++) {
            Batch batch = page.read();
            for (Document release : batch.documents()) {
                String tag = Optional.ofNullable(release.envelope())
                        .map(Envelope::tag)
                        .orElse("");
                if (isTagOfChart(tag, link) && wanted.remove(Version.inTag(tag))) {
                    releases.add(release);
                }
            }
            page = batch.rest();
        }
        return releases;
    }

    /**
     * Whether a git tag marks a release of this Helm chart. For the chart rocket, the tags rocket-1.0, rocket-chart-1.0
     * and helm-chart-1.0 do, and so does v1.0 in a repository named "rocket-helm-chart".
     */
    private boolean isTagOfChart(String tag, Host.Link link) {
        String product = Products.ofTag(tag);
        if (product == null) {
            return false;
        }
        if (product.isEmpty()) {
            return holdsOnlyCharts(link) && link.source().contains(name());
        }
        String rest = CHART_WORDS.matcher(product).replaceAll("").replaceFirst("^[-_/]", "");
        return product.equalsIgnoreCase(name()) || rest.equalsIgnoreCase(name()) || rest.isEmpty();
    }
}
