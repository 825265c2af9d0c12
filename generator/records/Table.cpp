#include "records/Table.h"

namespace devhdr {

ClangTable loadTable(RecordReader &reader) {
  ClangTable table;
  for (const Record *record : reader.all("TableFault")) {
    const Place place = placeOf(*record);
    table.faults.push_back({place, expandNames(*record, place),
                            reader.conditionField(*record, "when"),
                            record->getValueAsBit("isCommon")});
  }
  for (const Record *record : reader.all("TableBrackets")) {
    table.opening = codeField(*record, "opening");
    table.closing = codeField(*record, "closing");
  }
  for (const Record *record : reader.all("TableStandIn"))
    table.standInAttributes = reader.attributesField(*record, "attributes");
  return table;
}

} // namespace devhdr
