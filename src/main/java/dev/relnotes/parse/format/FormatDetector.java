package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.format.NotesFormat.Certainty;
import dev.relnotes.parse.release.ReleaseBlocks;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Chooses the format of a whole file, or else of each release in it, since projects change their style over time. */
public final class FormatDetector {
    private static final int BULLETS_TO_JUDGE = 3;
    private static final NotesFormat PLAIN = Formats.of(Format.DEFAULT);

    /**
     * The format that one release's notes seem to be written in. {@code tooShort} is true if the release shows no sign
     * of any format and has too few bullets to tell.
     */
    private record Verdict(NotesFormat format, Certainty certainty, boolean tooShort) {}

    private FormatDetector() {}

    /**
     * Returns the format that a whole changelog is written in, if one format recognises the file. Otherwise the result
     * is empty, and a format is chosen for each release separately.
     */
    public static Optional<NotesFormat> ofFile(String fileName, List<Block> blocks) {
        return Formats.ALL.stream()
                .filter(format -> format.recognisesFile(blocks)
                        || (format.recognisesName(fileName)
                                && blocks.stream().anyMatch(block -> format.releaseHeading(block) != null)))
                .findFirst();
    }

    /**
     * Detects the format that each release's notes are written in. {@code standalone} says that the input is the page
     * of one release, and not a changelog.
     */
    public static List<NotesFormat> ofReleases(List<ReleaseBlocks> releases, boolean standalone) {
        List<Verdict> verdicts = releases.stream()
                .map(release -> judge(ReleaseEvidence.of(release.blocks(), standalone)))
                .toList();
        // The text above the first release is a preamble, so it does not count towards the file's usual format.
        NotesFormat usual = commonest(verdicts.subList(Math.min(1, verdicts.size() - 1), verdicts.size()));
        return verdicts.stream().map(verdict -> inFile(verdict, usual)).toList();
    }

    private static Verdict judge(ReleaseEvidence evidence) {
        Verdict best = new Verdict(PLAIN, Certainty.NONE, evidence.bullets() < BULLETS_TO_JUDGE);
        for (NotesFormat format : Formats.ALL) {
            Certainty certainty = format.recognises(evidence);
            if (certainty.compareTo(best.certainty) > 0) {
                best = new Verdict(format, certainty, false);
            }
        }
        return best;
    }

    /**
     * Returns the format that most releases of a changelog are written in. In a tie, the format that was recognised
     * with more certainty wins.
     */
    private static NotesFormat commonest(List<Verdict> verdicts) {
        // The map's key is a list and not a record, because Java takes 20 ms, 3% of a short run, to link a record's
        // generated hashCode and equals.
        Map<List<Object>, List<Verdict>> votes = verdicts.stream()
                .filter(verdict -> !verdict.tooShort)
                .collect(Collectors.groupingBy(
                        verdict -> List.of(verdict.format, verdict.certainty),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return votes.values().stream()
                .max(Comparator.<List<Verdict>>comparingInt(List::size).thenComparing(same -> same.get(0).certainty))
                .map(same -> same.get(0).format)
                .orElse(PLAIN);
    }

    private static NotesFormat inFile(Verdict verdict, NotesFormat usual) {
        if (verdict.tooShort) {
            return usual;
        }
        return verdict.certainty == Certainty.NONE ? usual.forPlainRelease() : verdict.format;
    }
}
