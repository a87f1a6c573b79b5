#pragma once

#include <QCoreApplication>

/// One translation context for the whole window, so that a phrase is translated once.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};
