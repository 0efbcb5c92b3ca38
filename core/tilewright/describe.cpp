#include "tilewright/describe.hpp"

#include "tilewright/agents/queries.hpp"
#include "tilewright/formats/format.hpp"
#include "tilewright/formats/queries.hpp"
#include "tilewright/generators/generate.hpp"
#include "tilewright/passes/apply.hpp"
#include "tilewright/search/queries.hpp"
#include "tilewright/sight/queries.hpp"

namespace tilewright {

Value describe() {
  List queries;
  for (const auto queriesOfArea : {searchQueries, sightQueries, agentQueries, formatQueries}) {
    for (const Query& query : queriesOfArea()) queries.push_back(toValue(query));
  }
  Value description;
  description.set("generators", describeGenerators());
  description.set("passes", describePasses());
  description.set("queries", std::move(queries));
  description.set("formats", describeFormats());
  description.set("cells", List(cellNames.begin(), cellNames.end()));
  description.set("marks", List(markNames.begin(), markNames.end()));
  return description;
}

} // namespace tilewright
