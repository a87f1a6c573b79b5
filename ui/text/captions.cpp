#include "ui/text/captions.h"

namespace knightline::ui {

QString captionFor(const Scene& scene, int step) {
    if (scene.evaluation)
        return evaluationCaption(scene, step);
    if (scene.game)
        return gameCaption(scene, step);
    return scene.path ? searchCaption(scene, step) : statusText(scene);
}

QString statusText(const Scene& scene) {
    if (scene.error)
        return describe(scene.error, scene.notation());
    if (scene.status == Status::Running)
        return Tr::tr("Solving…");
    if (scene.status == Status::Cancelled)
        return Tr::tr("Solving was cancelled.");
    if (scene.isPath())
        return Tr::tr("Choose the Target tool and click a square to give the knight somewhere to go.");
    if (scene.bytesAwaitingConsent == 0)
        return Tr::tr("A game this large is solved when you let go.");
    return Tr::tr("The table for %1 pawns needs %2 of memory.")
        .arg(scene.scenario().pawns.size())
        .arg(memoryText(scene.bytesAwaitingConsent));
}

} // namespace knightline::ui
