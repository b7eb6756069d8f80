package baseline;

import java.io.IOException;

/** Arguments: HTTP port, PostgreSQL port, engine (dbos, dbos-lean or none). */
public final class Main {
    private static final int CONCURRENT_SAGAS = Integer.getInteger("sagas", 24);

    private Main() {}

    public static void main(String[] args) throws IOException {
        int postgresPort = Integer.parseInt(args[1]);
        String engine = args[2];
        var tx = new Transactions(postgresPort);
        Saga saga = switch (engine) {
            case "dbos", "dbos-lean" -> {
                var system = Transactions.pool(postgresPort, "dbos", CONCURRENT_SAGAS);
                yield DbosSaga.launch(tx, system, engine.equals("dbos"));
            }
            case "none" -> new OrderSaga(tx, Saga.Step.DIRECT);
            default -> throw new IllegalArgumentException("unknown engine: " + engine);
        };
        Http.serve(Integer.parseInt(args[0]), CONCURRENT_SAGAS, saga);
    }
}
