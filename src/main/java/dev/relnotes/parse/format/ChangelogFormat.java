package dev.relnotes.parse.format;

import dev.relnotes.model.Format;

/**
 * The default format of release notes. It reads the "Keep a Changelog" style, the output of changelog generators, and
 * any notes that no other format recognises.
 */
final class ChangelogFormat implements NotesFormat {
    @Override
    public Format name() {
        return Format.CHANGELOG;
    }
}
