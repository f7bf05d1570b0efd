package dev.relnotes.review.scan;

import java.util.List;

/**
 * Reads the user's source code for the search. A name from the release notes matches there only as a call, a member or
 * a path.
 */
final class SourceCode implements FileKind {
    private static final String EXTENSIONS =
            "go|rs|java|kts?|scala|swift|cs|c|h|cc|cpp|hpp|[cm]?[jt]sx?|php|dart|py|rb|exs?";

    @Override
    public boolean tryToRead(Content content, Listener listener) {
        if (!content.name().matches("(?s).*\\.(?:" + EXTENSIONS + ")")) {
            return false;
        }
        List<String> lines = Comments.removedFrom(content);
        for (int i = 0; i < lines.size(); i++) {
            listener.code(lines.get(i), content.lineInFile(i + 1));
        }
        return true;
    }
}
