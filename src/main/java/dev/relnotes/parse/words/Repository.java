package dev.relnotes.parse.words;

import dev.relnotes.model.Ref;
import java.util.List;

/**
 * The repository that a number such as "#12" refers to when the notes name no repository with it.
 *
 * @param name the repository's name, as {@code owner/repo}
 * @param pulls the address of its pull requests, up to their number
 */
public record Repository(String name, String pulls) {
    public static final String GITHUB = "https://github.com/";

    public static Repository of(RepoLink link) {
        return new Repository(link.repo(), link.base() + (link.onGitLab() ? "/-/merge_requests/" : "/pull/"));
    }

    public static Repository onGitHub(String name) {
        return new Repository(name, GITHUB + name + "/pull/");
    }

    public static Repository onGitLab(String name) {
        return new Repository(name, "https://gitlab.com/" + name + "/-/merge_requests/");
    }

    public Ref pull(int number) {
        return new Ref(number, name, pulls + number);
    }

    /** Gives this repository's name and address to each reference that is only a number, such as "#12". */
    public List<Ref> complete(List<Ref> refs) {
        return refs.stream()
                .map(ref -> ref.repo() == null ? pull(ref.number()) : ref)
                .toList();
    }
}
