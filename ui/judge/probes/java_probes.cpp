#include "ui/judge/source_language.h"

namespace knightline::ui {

namespace {

constexpr const char* kJavaRuntime = R"(final class KnightlineProbes extends Thread {
    private static final int[] left = new int[4096];
    private static final int skipped, mostInAll, flushed;
    private static final java.io.PrintStream file;
    private static final java.lang.StringBuilder line = new java.lang.StringBuilder();
    private static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    private static int count;

    static {
        String[] words = System.getenv("@PROBING@").trim().split(" ");
        skipped = Integer.parseInt(words[0]);
        mostInAll = Integer.parseInt(words[2]);
        flushed = Integer.parseInt(words[3]);
        for (int i = 4; i < words.length; i++)
            left[Integer.parseInt(words[i])] = Integer.parseInt(words[1]);
        try {
            file = new java.io.PrintStream(new java.io.BufferedOutputStream(new java.io.FileOutputStream("@EVENTS@")));
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
        Runtime.getRuntime().addShutdownHook(new KnightlineProbes());
    }

    public void run() {
        file.print("#".concat(Integer.toString(count)).concat("\n"));
        file.flush();
    }

    private static void flatten(Object value, int depth) throws IllegalAccessException {
        int most = depth > 0 ? 4 : 16;
        if (value instanceof Number) {
            line.append(value).append(' ');
        } else if (value instanceof Boolean) {
            line.append((Boolean) value ? "1 " : "0 ");
        } else if (value instanceof Enum) {
            line.append(((Enum<?>) value).ordinal()).append(' ');
        } else if (value instanceof String) {
            line.append(((String) value).length() > 60 ? "" : ((String) value).replaceAll("[^-0-9]+", " ")).append(' ');
        } else if (value == null || depth > 2 || line.length() > 1000) {
            return;
        } else if (value.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            for (int i = 0; i < length && length <= (depth > 0 && length < 8 ? 4 : most); i++)
                flatten(java.lang.reflect.Array.get(value, i), depth + 1);
        } else if (value instanceof java.util.Collection) {
            if (((java.util.Collection<?>) value).size() <= most)
                for (Object item : (java.util.Collection<?>) value)
                    flatten(item, depth + 1);
        } else if (value instanceof java.util.Map.Entry) {
            flatten(((java.util.Map.Entry<?, ?>) value).getKey(), depth + 1);
            flatten(((java.util.Map.Entry<?, ?>) value).getValue(), depth + 1);
        } else {
            for (java.lang.reflect.Field field : fieldsOf(value.getClass()))
                flatten(field.get(value), depth + 1);
        }
    }

    /** Without a node's parent, and without what Java's own classes keep to themselves. */
    private static java.lang.reflect.Field[] fieldsOf(Class<?> kind) {
        if (!fields.containsKey(kind)) {
            java.util.List<java.lang.reflect.Field> kept = new java.util.ArrayList<>();
            for (java.lang.reflect.Field field : kind.getClassLoader() == null ? kind.getFields() : kind.getDeclaredFields())
                if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.getType() != kind) {
                    if (kind.getClassLoader() != null)
                        field.setAccessible(true);
                    kept.add(field);
                }
            fields.put(kind, kept.toArray(new java.lang.reflect.Field[0]));
        }
        return fields.get(kind);
    }

    private static void write(int site, Object[] first, Object[] parts) {
        if (++count <= skipped)
            return;
        if (count - skipped > mostInAll) {
            file.print("!\n");
            file.flush();
            Runtime.getRuntime().halt(0);
        }
        --left[site];
        line.setLength(0);
        line.append(site);
        for (Object[] some : new Object[][] {first, parts})
            for (Object part : some) {
                line.append('|');
                try {
                    flatten(part, 0);
                } catch (IllegalAccessException closed) {
                    continue;
                }
            }
        file.print(line.append('\n'));
        if (count - skipped <= flushed)
            file.flush();
    }

    static void note(int site, Object[] parts) {
        if (left[site] > 0)
            write(site, new Object[0], parts);
    }
@PASSES@}
)";

/// Once for each primitive type, so that no value changes its type on the way.
constexpr const char* kJavaPass = R"(
    static @RESULT@ pass(int site, @TYPE@ value, Object[] parts) {
        if (left[site] > 0)
            write(site, new Object[] {value}, parts);
        return value;
    }
)";

void addJavaRuntime(Sources& sources, code::Tokens /*tokens*/) {
    QByteArray passes = QByteArray(kJavaPass).replace("@RESULT@", "<T> T").replace("@TYPE@", "T");
    for (const char* type : {"boolean", "byte", "short", "char", "int", "long", "float", "double"})
        passes += QByteArray(kJavaPass).replace("@RESULT@", type).replace("@TYPE@", type);
    sources.files["KnightlineProbes.java"] = driverText(kJavaRuntime).replace("@PASSES@", passes);
}

} // namespace

const Probes& javaProbes() {
    static const Probes probes{{.note = "KnightlineProbes.note(@SITE@, new Object[] {@PARTS@})",
                                .pass = "KnightlineProbes.pass(@SITE@, (@VALUE@), new Object[] {@PARTS@})",
                                .part = "@VALUE@,"},
                               addJavaRuntime};
    return probes;
}

} // namespace knightline::ui
