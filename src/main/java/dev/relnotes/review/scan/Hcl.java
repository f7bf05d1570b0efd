package dev.relnotes.review.scan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file in HashiCorp's configuration language, which Terraform uses, or in Grafana Alloy's, which is much alike. */
final class Hcl implements FileKind {
    private static final Pattern OPENING = Pattern.compile("\\s*+(?:(?<block>resource|data) \"(?<type>[\\w-]++)\""
            + "|dynamic \"(?<dynamic>[\\w-]++)\"|\"?(?<name>[\\w-]++))");

    @Override
    public boolean recognises(String name) {
        return name.matches(".*\\.(?:tf|tfvars|hcl|alloy)");
    }

    @Override
    public boolean hasBlockComments() {
        return true;
    }

    @Override
    public boolean declaresResources(String name) {
        return name.endsWith(".tf");
    }

    @Override
    public List<Key> keys(ConfigFile file) {
        List<Key> found = new ArrayList<>();
        Deque<Key> open = new ArrayDeque<>(List.of(Key.ROOT));
        for (int line = 1; line <= file.lineCount(); line++) {
            Matcher opening = OPENING.matcher(file.line(line));
            Key key = open.element();
            if (opening.lookingAt()) {
                key = keyOf(opening, key, line);
                found.add(key);
            }
            for (char sign : file.line(line).toCharArray()) {
                if (sign == '{') {
                    open.push(key);
                } else if (sign == '}' && open.size() > 1) {
                    open.pop();
                }
            }
        }
        return found;
    }

    private static Key keyOf(Matcher opening, Key parent, int line) {
        if (opening.group("block") != null) {
            return new Key(List.of(opening.group("block"), opening.group("type")), line);
        }
        String name = Objects.toString(opening.group("dynamic"), opening.group("name"));
        // The attributes under `dynamic "rule" { content {` belong to "rule", so "content" adds no level.
        return name.equals("content") ? new Key(parent.path(), line) : parent.child(name, line);
    }
}
