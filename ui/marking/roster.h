#pragma once

#include <QString>
#include <string_view>
#include <vector>

namespace knightline::ui {

struct RosterLine {
    QString name;
    QString number;
    QString siteId; ///< As it stands in the names of the site's downloads.
};

/// A class list as Moodle, Canvas or a spreadsheet saves it in CSV. Throws Failure or Error.
std::vector<RosterLine> readRoster(std::string_view bytes);

} // namespace knightline::ui
