package dev.relnotes.parse.section;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.RepoLink;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Links the numbers in a GitLab project's notes as GitLab itself does: "#44" to an issue, "!44" to a merge request, and
 * "group/project!42" to another project's merge request on the same server.
 */
final class GitLabNumbers {
    private static final Pattern NUMBER = Pattern.compile(
            "(?<![\\w./&-])(?<project>[\\w.-]++(?:/[\\w.-]++){1,20}+)?(?<sign>[#!])(?<number>[1-9]\\d{0,8})\\b");

    private static final int MAX_PER_BLOCK = 1000;

    private GitLabNumbers() {}

    static List<Block> linked(List<Block> blocks, RepoLink home) {
        return blocks.stream()
                .map(block -> block.withText(linked(block.text(), home)))
                .toList();
    }

    private static Text linked(Text text, RepoLink home) {
        String server =
                home.base().substring(0, home.base().length() - home.repo().length());
        Text linked = text;
        Matcher number = NUMBER.matcher(text.plain());
        for (int count = 0; count < MAX_PER_BLOCK && number.find(); count++) {
            if (text.urlAt(number.start()) == null && !text.has(number.start(), Text.CODE)) {
                String project = Objects.requireNonNullElse(number.group("project"), home.repo());
                String page = number.group("sign").equals("#") ? "/-/issues/" : "/-/merge_requests/";
                linked = linked.linked(number.start(), number.end(), server + project + page + number.group("number"));
            }
        }
        return linked;
    }
}
