package dev.relnotes.parse.format;

import dev.relnotes.model.Format;

/** Keep a Changelog, the output of changelog generators, and any notes that no other format recognises. */
final class ChangelogFormat implements NotesFormat {
    @Override
    public Format name() {
        return Format.CHANGELOG;
    }
}
