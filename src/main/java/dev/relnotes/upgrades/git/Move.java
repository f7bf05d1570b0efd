package dev.relnotes.upgrades.git;

import dev.relnotes.model.Update;
import dev.relnotes.tree.Templates;
import dev.relnotes.upgrades.git.shapes.Pinned;
import java.util.regex.Pattern;

/** One place where a package's version, or its digest, differs between the base and the work tree. */
record Move(Pinned before, Pinned after) {
    /** A dotted version, a tag such as v2, or a commit. Anything else in a git reference is a branch. */
    private static final Pattern NO_BRANCH = Pattern.compile(".*\\d\\.\\d.*|v?\\d++|[0-9a-f]{7,}");

    /** Whether the two differ in more than spelling, such as v1.0 and 1.0, and are not just two branches. */
    boolean counts() {
        if (isRebuild()) {
            return !before.digest().equals(after.digest());
        }
        Update.Type type = after.upstream().type();
        boolean isGitReference = type == Update.Type.REPOSITORY || type == Update.Type.ACTION;
        return !isGitReference
                || NO_BRANCH.matcher(before.version()).matches()
                || NO_BRANCH.matcher(after.version()).matches();
    }

    boolean isRebuild() {
        return plain(before.version()).equals(plain(after.version()));
    }

    boolean isTemplate() {
        return Templates.isIn(before.version()) || Templates.isIn(after.version());
    }

    /** A version without its leading "v" or "=" and without blanks. */
    static String plain(String version) {
        return version.replace(" ", "").replaceFirst("^=?v?(?=\\d)", "");
    }
}
