#include "core/search/router.h"
#include "ui/controls/data_table.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/session_panel.h"
#include "ui/path/model.h"
#include "ui/path/panels.h"
#include "ui/path/words.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

class RacePanel : public SessionPanel {
public:
    explicit RacePanel(Session& session) : SessionPanel(session) {
        table_->setColumns({QString(), Tr::tr("Left"), Tr::tr("Right")});
        table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

        // One form at a time, so that both fit at any text size.
        auto* forms = new QStackedWidget;
        auto* tabs = new QActionGroup(this);
        for (const Racer racer : {Racer::Left, Racer::Right}) {
            QWidget* form = makeSettingsForm(session, racer, true);
            form->setObjectName(racer == Racer::Left ? "leftSettings" : "rightSettings");
            forms->addWidget(form);
            QAction* tab = tabs->addAction(racer == Racer::Left ? Tr::tr("Left search") : Tr::tr("Right search"));
            tab->setObjectName(racer == Racer::Left ? "leftSearch" : "rightSearch");
            tab->setCheckable(true);
            connect(tab, &QAction::triggered, forms, [forms, form] { forms->setCurrentWidget(form); });
        }
        tabs->actions().back()->trigger();
        QFrame* settings = framed(column({buttonStrip(tabs->actions(), "tabs"), forms}));
        setLayout(column({table_, verdict_, settings, Item::space()}));
        settings->setVisible(!session.isPresenting());
    }

private:
    void refresh() override {
        const int rows = hasUniformCosts(model().scenario().board) ? 3 : 4;
        table_->setRowCount(rows);
        table_->setFixedHeight(scaled(22) * rows + table_->horizontalHeader()->sizeHint().height() + 2);
        QStringList faults;
        for (const bool left : {true, false})
            if (const PathResult* result = revealed(left ? searchResults(model()).path : searchResults(model()).rival);
                result != nullptr && result->detour)
                faults << (left ? Tr::tr("Left: %1") : Tr::tr("Right: %1")).arg(shortfallText(*result));
        verdict_->display(faults.join('\n'), theme().bad);
    }

    const PathResult* revealed(const std::shared_ptr<const PathResult>& result) const {
        return result && pathMoment(model(), *result, step()).finished ? result.get() : nullptr;
    }

    Cell cellAt(int row, int column) const {
        if (column == 0)
            return {std::array{Tr::tr("Expansions"), Tr::tr("Peak open list"), Tr::tr("Moves"), Tr::tr("Cost")}[row],
                    theme().faintText};
        const PathResult* result = (column == 1 ? searchResults(model()).path : searchResults(model()).rival).get();
        if (result == nullptr)
            return {"?"};
        const SearchTrace& trace = result->trace;
        if (row == 0 && result->gaveUp && pathMoment(model(), *result, step()).finished)
            return {.text = countText(kMaxExpansions), .bold = true};
        const PathMoment moment = pathMoment(model(), *result, step());
        if (row < 2)
            return {.text = countText(row == 0 ? stepOf(moment.tick) : trace.peakOpenCountUpTo(stepOf(moment.tick))),
                    .bold = true};
        if (!moment.finished)
            return {"?"};
        return {trace.route().empty() ? noRouteText(*result)
                : row == 2            ? countText(*movesOf(trace.route()))
                                      : costText(result->cost->units()),
                result->detour && row == table_->model()->rowCount() - 1 ? theme().bad : theme().text,
                {},
                true};
    }

    DataTable* table_ =
        new DataTable("raceTable", Tr::tr("Race results"), [this](int row, int column) { return cellAt(row, column); });
    Paragraph* verdict_ = new Paragraph("raceVerdict", fontOf(scaled(14)));
};

} // namespace

QWidget* makeRacePanel(Session& session) {
    return new RacePanel(session);
}

} // namespace knightline::ui
