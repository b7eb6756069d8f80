package dev.checkstand.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.checkstand.e2e.harness.Workbench;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that keep the three services apart, and alike. */
class ArchitectureTest {
    private static final String EVENTS = "dev.checkstand.events..";

    @Test
    void eventsKnowNoFramework() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        EVENTS, "java..", "javax.crypto..", "org.jspecify..", "com.fasterxml.jackson.annotation..")
                .check(module("events"));
    }

    @Test
    void theKitKnowsNoShopRule() {
        noClasses().should().dependOnClassesThat().resideInAPackage(EVENTS).check(module("saga-kit"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"order", "inventory", "payment"})
    void aServiceHasTheSameFourLayersAndADomainOfPlainJava(String service) {
        String root = "dev.checkstand." + service;
        JavaClasses classes = module(service + "-service");

        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("domain")
                .definedBy(root + ".domain..")
                .layer("store")
                .definedBy(root + ".store..")
                .layer("saga")
                .definedBy(root + ".saga..")
                .layer("rest")
                .definedBy(root + ".rest..")
                .optionalLayer("provider")
                .definedBy(root + ".stripe..")
                .whereLayer("provider")
                .mayOnlyBeAccessedByLayers("rest")
                .whereLayer("rest")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("saga")
                .mayOnlyBeAccessedByLayers("rest", "provider")
                .whereLayer("store")
                .mayOnlyBeAccessedByLayers("saga", "rest")
                .check(classes);
        classes()
                .that()
                .resideInAPackage(root + ".domain..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        root + ".domain..", EVENTS, "java..", "org.jspecify..", "com.fasterxml.jackson.annotation..")
                .check(classes);
        noClasses()
                .that()
                .resideOutsideOfPackage(root + ".store..")
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("dev.checkstand.kit.db.Sql")
                .check(classes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"order", "inventory", "payment"})
    void aServiceKnowsNoOther(String service) {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.checkstand\\.(?!events\\.|kit\\.|" + service + "\\.).*")
                .check(module(service + "-service"));
    }

    private static JavaClasses module(String name) {
        return new ClassFileImporter().importPath(Workbench.HOME.resolve(name).resolve("target/classes"));
    }
}
