package dev.relnotes;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Marks a test that takes ten seconds or so, and runs only with {@code mvn verify -Dthorough}, as CI does. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfSystemProperty(named = "thorough", matches = "true")
public @interface Thorough {}
