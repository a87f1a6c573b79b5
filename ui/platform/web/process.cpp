#include "ui/platform/process.h"

#include "ui/text/tr.h"

namespace knightline::ui {

QStringList stackFlags() {
    return {};
}

Exit runToEnd(const Launch& /*launch*/, const Progress& /*progress*/) {
    return {.kind = Exit::Kind::NotStarted, .cause = Tr::tr("A page cannot run programs.")};
}

} // namespace knightline::ui
