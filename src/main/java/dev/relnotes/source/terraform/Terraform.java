package dev.relnotes.source.terraform;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.Referral;
import dev.relnotes.source.Source;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Host;
import dev.relnotes.source.http.Network;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Applies the naming rule of Terraform's registry. The provider acme/rocket lives on github.com in
 * acme/terraform-provider-rocket, and the module acme/pad/aws in acme/terraform-aws-pad.
 */
public final class Terraform implements Host {
    private static final Pattern NAME = Pattern.compile("terraform:([\\w-]++)/([\\w-]++)(?:/([\\w-]++))?(?://.*)?");

    @Override
    public boolean owns(String name, Environment environment) {
        return name.startsWith("terraform:");
    }

    @Override
    public Source open(String name, Network network) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new RelnotesException(name + ": not a source of release notes; use terraform:NAMESPACE/NAME for a "
                    + "provider, or terraform:NAMESPACE/NAME/PROVIDER for a module");
        }
        String kind = Objects.requireNonNullElse(parts.group(3), "provider");
        String address = "https://github.com/" + parts.group(1) + "/terraform-" + kind + "-" + parts.group(2);
        return (Referral) version -> address;
    }
}
