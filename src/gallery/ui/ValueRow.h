#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace wythoff::gallery {

/// A value, folded if it is long, with buttons to unfold it and to copy its notation.
class ValueRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ValueRow)

public:
    explicit ValueRow(const QString& notation);
};

} // namespace wythoff::gallery
