package dev.relnotes.parse;

import dev.relnotes.model.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The list of formats, and the choice of one for each release. */
final class Dialects {
    /** The first that recognises a release gets it. */
    private static final List<Dialect> ALL = List.of(
            GardenerFormat.DIALECT,
            KubernetesFormat.DIALECT,
            KarmadaFormat.DIALECT,
            WhatsChangedFormat.DIALECT,
            GitHubReleaseFormat.DIALECT,
            ChangelogFormat.DIALECT);

    private static final int BULLETS_TO_JUDGE = 3;

    private Dialects() {}

    static Dialect of(Format format) {
        return ALL.stream()
                .filter(dialect -> dialect.format() == format)
                .findFirst()
                .orElseThrow();
    }

    /** A release at a time, since projects change style; one that is too short to judge takes its file's format. */
    static List<Dialect> detect(List<Draft> drafts, boolean standalone) {
        List<@Nullable Dialect> judged = new ArrayList<>();
        int[] votes = new int[ALL.size()];
        int commonest = ALL.size() - 1;
        for (Draft draft : drafts) {
            int found = judge(new Signs(draft.blocks, standalone));
            judged.add(found < 0 ? null : ALL.get(found));
            if (found >= 0
                    && (draft.start != null || drafts.size() == 1)
                    && ++votes[found] > votes[commonest] - (found < commonest ? 1 : 0)) {
                commonest = found;
            }
        }
        Dialect ofFile = ALL.get(commonest);
        List<Dialect> dialects = new ArrayList<>();
        for (Dialect dialect : judged) {
            // The lineage rules of a changelog by minor version must hold for all of its releases.
            boolean follows =
                    dialect == null || dialect.format() == Format.CHANGELOG && ofFile.has(Rule.WHATS_NEW_IS_PROSE);
            dialects.add(follows ? ofFile : Objects.requireNonNull(dialect));
        }
        return dialects;
    }

    private static int judge(Signs signs) {
        for (int i = 0; i < ALL.size(); i++) {
            if (ALL.get(i).recogniser().test(signs)) {
                return i;
            }
        }
        return signs.bullets() < BULLETS_TO_JUDGE ? -1 : ALL.size() - 1;
    }
}
