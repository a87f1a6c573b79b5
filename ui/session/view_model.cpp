#include "ui/session/view_model.h"

namespace knightline::ui {

ViewModel modelOf(std::shared_ptr<const Setup> setup, ViewState view, const Subjects& subjects) {
    const Subject& subject = subjectFor(setup->mode, subjects);
    const View& row = subject.viewOrBoard(view.view);
    return {std::move(setup), std::move(view), &subject, &row};
}

std::optional<Timeline> ViewModel::timeline() const {
    if (status == Status::Running)
        return std::nullopt;
    return isSolved() ? viewRow->timeline(*this) : Timeline{};
}

void ViewModel::adoptStatusOf(const Computation& result) {
    status = result.status();
    error = result.error();
}

ViewModel solvedModelOf(const Setup& setup, ViewState view, const Subjects& subjects, const Progress& progress) {
    ViewModel model = modelOf(std::make_shared<const Setup>(setup), std::move(view), subjects);
    model.subject->solveAtOnce(model, progress);
    model.status = Status::Ready;
    return model;
}

} // namespace knightline::ui
