package dev.relnotes.upgrades.git;

import dev.relnotes.model.Update;
import dev.relnotes.tree.Templates;
import dev.relnotes.upgrades.git.shapes.Pinned;
import java.util.regex.Pattern;

/** One place in the user's files where a pull request changes a package's version or digest. */
record Move(Pinned before, Pinned after) {
    /**
     * Matches a git reference that is not a branch: a dotted version, a tag such as v2, or a commit id. Any other
     * reference is taken for a branch.
     */
    private static final Pattern NO_BRANCH = Pattern.compile(".*\\d\\.\\d.*|v?\\d++|[0-9a-f]{7,}");

    /**
     * Whether the version really changed. A change of spelling, as from v1.0 to 1.0, does not count, and neither does a
     * change from one git branch to another.
     */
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

    /** Whether the same version comes from another address, which may publish something else under that version. */
    boolean changesOnlyAddress() {
        return isRebuild()
                && !before.upstream().address().equals(after.upstream().address());
    }

    boolean isTemplate() {
        return Templates.isIn(before.version()) || Templates.isIn(after.version());
    }

    /** Returns a version without its leading "v" or "=" and without blanks, so that "v1.0" and "1.0" compare equal. */
    static String plain(String version) {
        return version.replace(" ", "").replaceFirst("^=?v?(?=\\d)", "");
    }
}
