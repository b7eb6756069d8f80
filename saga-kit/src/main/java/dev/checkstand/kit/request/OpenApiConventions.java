package dev.checkstand.kit.request;

import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createSchema;

import dev.checkstand.kit.KitConfig;
import dev.checkstand.kit.idempotency.Keyed;
import dev.checkstand.kit.problem.Problem;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.ConfigProvider;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.DotName;
import org.jboss.jandex.IndexView;
import org.jboss.jandex.RecordComponentInfo;
import org.jspecify.annotations.Nullable;

/** Says in the OpenAPI document what holds for every call, so that no annotation has to repeat it. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class OpenApiConventions implements OASFilter {
    private final List<ClassInfo> records;

    public OpenApiConventions(IndexView index) {
        records = index.getKnownClasses().stream().filter(ClassInfo::isRecord).toList();
    }

    @Override
    public void filterOpenAPI(OpenAPI api) {
        if (ConfigProvider.getConfig()
                .getOptionalValue(KitConfig.REST, Boolean.class)
                .orElse(false)) {
            api.getPaths()
                    .getPathItems()
                    .values()
                    .forEach(path -> path.getOperations().values().forEach(OpenApiConventions::describe));
            api.getComponents().getSchemas().forEach(this::describe);
        }
    }

    private static void describe(Operation operation) {
        Objects.requireNonNullElse(operation.getParameters(), List.<Parameter>of()).stream()
                .filter(parameter -> Keyed.HEADER.equals(parameter.getName()))
                .forEach(key -> key.setRequired(true));
        var problem = createContent()
                .addMediaType(
                        Problem.MEDIA_TYPE,
                        createMediaType().schema(createSchema().ref("Problem")));
        List.of("400", "401", "403").forEach(operation.getResponses()::removeAPIResponse);
        operation
                .getResponses()
                .addAPIResponse(
                        "default", createAPIResponse().description("A problem").content(problem));
    }

    /** A schema is named after its record, with a number where two share a name. */
    private void describe(String name, Schema schema) {
        Set<String> fields = schema.getProperties() == null
                ? Set.of()
                : schema.getProperties().keySet();
        records.stream()
                .filter(record ->
                        name.startsWith(record.simpleName()) && fieldsOf(record).equals(fields))
                .max(Comparator.comparing(record -> record.simpleName().length()))
                .ifPresent(record -> requireUnlessNullable(schema, record));
    }

    private static void requireUnlessNullable(Schema schema, ClassInfo record) {
        for (RecordComponentInfo component : record.recordComponentsInDeclarationOrder()) {
            String field = component.name();
            if (component.type().hasAnnotation(DotName.createSimple(Nullable.class))) {
                Schema orNull = createSchema().addType(SchemaType.NULL);
                schema.addProperty(
                        field,
                        createSchema()
                                .anyOf(List.of(
                                        Objects.requireNonNull(
                                                schema.getProperties().get(field)),
                                        orNull)));
            } else {
                schema.addRequired(field);
            }
        }
    }

    private static Set<String> fieldsOf(ClassInfo record) {
        return record.recordComponents().stream().map(RecordComponentInfo::name).collect(Collectors.toSet());
    }
}
