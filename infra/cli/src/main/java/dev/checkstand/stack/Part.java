package dev.checkstand.stack;

import dev.checkstand.servers.Program;
import java.util.List;

/**
 * One process of the stack.
 *
 * @param name its own name, such as orders-2, which is also its log's
 * @param group the list in stack.json that holds its pid
 * @param needs the names of the parts that must be ready before its first start
 */
record Part(String name, String group, List<Integer> ports, List<String> needs, Program program) {}
