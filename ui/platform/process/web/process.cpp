#include "ui/platform/process/process.h"

#include "ui/platform/process/system.h"

namespace knightline::ui {

Exit runToEnd(const Launch& /*launch*/, const Progress& /*progress*/) {
    return {.kind = Exit::Kind::NotStarted, .cause = {}};
}

QString whyNoSandbox() {
    return {};
}

QStringList toolFolders() {
    return {};
}

QStringList linkerFlags() {
    return {};
}

bool givesLargeStack() {
    return false;
}

QString standardInputPath() {
    return {};
}

} // namespace knightline::ui
