// The modules and headers that a hand-in names, from the folder that it lies in.
#pragma once

#include "ui/judge/hand_ins.h"
#include "ui/judge/source_language.h"

namespace knightline::ui {

struct Companions {
    QMap<QString, QByteArray> given; ///< By their paths from that folder.
    QStringList remarks;             ///< Which were given and which withheld, for the user.
};

/// By its name: a source file or a header.
bool mayBeCompanion(const QString& name);
/// Classmates' files may lie there too, so none is given that is itself a solution, or that lies outside the folder.
Companions companionsOf(const HandIn& handIn, code::Tokens tokens, const SourceLanguage& language);

} // namespace knightline::ui
