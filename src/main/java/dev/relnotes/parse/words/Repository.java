package dev.relnotes.parse.words;

import dev.relnotes.model.Ref;
import java.util.ArrayList;
import java.util.List;

/**
 * The repository that bare numbers refer to.
 *
 * @param name {@code owner/repo}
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

    public Ref pull(int number) {
        return new Ref(number, name, pulls + number);
    }

    /** The references, with those that name no repository placed in this one. */
    public List<Ref> complete(List<Ref> refs) {
        List<Ref> completed = new ArrayList<>(refs.size());
        for (Ref ref : refs) {
            completed.add(ref.repo() == null ? pull(ref.number()) : ref);
        }
        return completed;
    }
}
