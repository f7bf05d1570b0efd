package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.format.NotesFormat.Certainty;
import dev.relnotes.parse.release.ReleaseBlocks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses the format of a file, or else of each release in it, since projects change their style. */
public final class FormatDetector {
    private static final int BULLETS_TO_JUDGE = 3;

    /** A release's format, by its own signs alone. */
    private record Verdict(NotesFormat format, Certainty certainty, boolean tooShort) {}

    private FormatDetector() {}

    /** The format that has the whole file, or null if its releases are judged one by one. */
    public static @Nullable NotesFormat ofFile(List<Block> blocks) {
        return Formats.ALL.stream()
                .filter(format -> format.recognisesFile(blocks))
                .findFirst()
                .orElse(null);
    }

    /** @param standalone whether the input is one release's page or body, and no changelog */
    public static List<NotesFormat> ofReleases(List<ReleaseBlocks> releases, boolean standalone) {
        List<Verdict> verdicts = releases.stream()
                .map(release -> judge(ReleaseEvidence.of(release.blocks(), standalone)))
                .toList();
        // What precedes the first release has no vote.
        NotesFormat usual = commonest(verdicts.subList(verdicts.size() == 1 ? 0 : 1, verdicts.size()));
        return verdicts.stream().map(verdict -> inFile(verdict, usual)).toList();
    }

    private static Verdict judge(ReleaseEvidence evidence) {
        Verdict best = new Verdict(Formats.of(Format.DEFAULT), Certainty.NONE, evidence.bullets() < BULLETS_TO_JUDGE);
        for (NotesFormat format : Formats.ALL) {
            Certainty certainty = format.recognises(evidence);
            if (certainty.compareTo(best.certainty) > 0) {
                best = new Verdict(format, certainty, false);
            }
        }
        return best;
    }

    /** A tie goes to the format with the stronger signs. */
    private static NotesFormat commonest(List<Verdict> verdicts) {
        Map<String, List<Verdict>> votes = verdicts.stream()
                .filter(verdict -> !verdict.tooShort)
                .collect(Collectors.groupingBy(
                        verdict -> verdict.format.name() + " " + verdict.certainty,
                        LinkedHashMap::new,
                        Collectors.toList()));
        return votes.values().stream()
                .max((left, right) -> left.size() == right.size()
                        ? left.get(0).certainty.compareTo(right.get(0).certainty)
                        : left.size() - right.size())
                .map(same -> same.get(0).format)
                .orElse(Formats.of(Format.DEFAULT));
    }

    private static NotesFormat inFile(Verdict verdict, NotesFormat usual) {
        if (verdict.tooShort) {
            return usual;
        }
        return verdict.certainty == Certainty.NONE ? usual.forPlainRelease() : verdict.format;
    }
}
