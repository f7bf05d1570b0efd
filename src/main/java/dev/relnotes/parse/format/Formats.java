package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import java.util.List;
import java.util.stream.Stream;

/**
 * Maps the name of each {@link Format} of release notes to the class that reads it. The switch has no default, so a new
 * format without a class is a compile error.
 */
public final class Formats {
    static final List<NotesFormat> ALL =
            Stream.of(Format.values()).map(Formats::of).toList();

    private Formats() {}

    public static NotesFormat of(Format name) {
        return switch (name) {
            case KARMADA -> new KarmadaFormat();
            case GITHUB_RELEASE -> new GitHubReleaseFormat();
            case GARDENER -> new GardenerFormat();
            case WHATS_CHANGED -> new WhatsChangedFormat();
            case KUBERNETES -> new KubernetesFormat();
            case CHANGELOG -> new ChangelogFormat();
            case DEBIAN -> new DebianFormat();
            case UPGRADE_GUIDE -> new UpgradeGuideFormat();
            case HELM_CHART -> new HelmChartFormat();
        };
    }
}
