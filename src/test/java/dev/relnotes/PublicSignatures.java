package dev.relnotes;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A line for each thing that a program can use of the facade and the model. */
final class PublicSignatures {
    private PublicSignatures() {}

    /** @param classes the folder of the compiled classes */
    static Set<String> in(Path classes) throws IOException, ClassNotFoundException {
        Set<String> lines = new TreeSet<>();
        add(Relnotes.class, lines);
        try (Stream<Path> files = Files.list(classes.resolve("dev/relnotes/model"))) {
            for (Path file : files.toList()) {
                add(
                        Class.forName("dev.relnotes.model."
                                + file.getFileName().toString().replace(".class", "")),
                        lines);
            }
        }
        return lines;
    }

    private static void add(Class<?> type, Set<String> lines) {
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        String name = name(type);
        lines.add(name);
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .forEach(parent -> lines.add(name + " is " + name(parent)));
        for (Constructor<?> constructor : type.getConstructors()) {
            lines.add(name + " new" + parameters(constructor.getGenericParameterTypes()));
        }
        for (Field field : type.getFields()) {
            lines.add(member(type, field) + ": " + name(field.getGenericType()));
        }
        for (Method method : type.getMethods()) {
            // An inherited one counts too, so that a method may move to an interface.
            if (method.getDeclaringClass().getName().startsWith("dev.relnotes") && !method.isSynthetic()) {
                lines.add(member(type, method) + parameters(method.getGenericParameterTypes()) + ": "
                        + name(method.getGenericReturnType()));
            }
        }
    }

    private static String member(Class<?> type, Member member) {
        return name(type) + (Modifier.isStatic(member.getModifiers()) ? " static " : " ") + member.getName();
    }

    private static String parameters(Type[] types) {
        return Stream.of(types).map(PublicSignatures::name).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String name(Type type) {
        return type.getTypeName().replaceAll("\\b[a-z]+\\.", "");
    }
}
