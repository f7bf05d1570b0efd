package dev.relnotes.parse.format;

import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;

/** What the formats share that keep a changelog for each minor version, with "What's New" as an essay at its top. */
interface FilePerMinorFormat extends GeneratedFormat {
    @Override
    default Role roleOf(HeadingMeaning heading, Role outer) {
        Role role = GeneratedFormat.super.roleOf(heading, outer);
        return outer == Role.WHATS_NEW || heading.role() == Role.WHATS_NEW ? Role.WHATS_NEW : role;
    }

    /** The lineage rules of such a changelog must hold for all of its releases. */
    @Override
    default NotesFormat forPlainRelease() {
        return this;
    }
}
