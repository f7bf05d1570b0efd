package dev.relnotes.parse.format;

import dev.relnotes.model.Format;

/** Keep a Changelog, the output of changelog generators, and whatever no other format recognises: all the defaults. */
final class ChangelogFormat implements NotesFormat {
    @Override
    public Format name() {
        return Format.CHANGELOG;
    }
}
