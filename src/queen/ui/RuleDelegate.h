#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/SnapshotModel.h"

#include <QStyledItemDelegate>

#include <map>

namespace wythoff {

/// A family with its first arguments, or a named formula.
Variant firstVariantNamed(const QString& name);

/// Draws a row of the rule picker. Qt::UserRole holds the rule's name; a row without one is a heading.
class RuleDelegate : public QStyledItemDelegate {
public:
    RuleDelegate(const SnapshotModel& snapshots, const Preferences& preferences, QObject* parent);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    struct Sample {
        Variant variant;
        std::vector<Square> cold;
    };

    const Sample& sampleOf(const QString& name) const;
    void paintThumbnail(QPainter& painter, const QRectF& rect, const Sample& sample) const;

    const SnapshotModel& m_snapshots;
    const Preferences& m_preferences;
    mutable std::map<QString, Sample> m_samples;
};

} // namespace wythoff
