package dev.checkstand.e2e.harness;

import static java.util.stream.Collectors.toMap;

import dev.checkstand.e2e.containers.Containers;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Starts each stack when it is first needed. JUnit closes it along with the store that holds it. */
final class Stacks implements BeforeAllCallback, ParameterResolver {
    private static final Namespace NAMESPACE = Namespace.create(Stacks.class);

    @Override
    public void beforeAll(ExtensionContext context) {
        stackFor(context);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        return type == TestStack.class || type == TestShop.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        TestStack stack = stackFor(context);
        return parameter.getParameter().getType() == TestStack.class ? stack : stack.shop();
    }

    private static TestStack stackFor(ExtensionContext context) {
        Class<?> test = context.getRequiredTestClass();
        OwnStack own = test.getAnnotation(OwnStack.class);
        if (own == null) {
            return context.getRoot()
                    .getStore(NAMESPACE)
                    .computeIfAbsent(
                            "shared",
                            name -> TestStack.start(name, 2, Map.of(), Containers.areWanted()),
                            TestStack.class);
        }
        Map<String, String> settings = Arrays.stream(own.settings())
                .map(setting -> setting.split("=", 2))
                .collect(toMap(pair -> pair[0], pair -> pair[1]));
        return context.getStore(NAMESPACE)
                .computeIfAbsent(
                        test.getSimpleName(), name -> TestStack.start(name, own.replicas(), settings), TestStack.class);
    }
}
