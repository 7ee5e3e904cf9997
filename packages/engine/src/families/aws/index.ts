import type { Family } from '../../model/Family';
import { awsCatalog } from './catalog';
import { cloudControlTypes } from './cloudControl';
import { awsRestorer } from './restore';
import { parameterGroupInUse } from './rules/parameterGroupInUse';
import { parametersChanged } from './rules/parametersChanged';
import { parametersReordered } from './rules/parametersReordered';
import { stackTypes } from './stacks';
import { awsStores } from './stores';
import { awsTypes } from './types';

export const awsFamily: Family = {
  types: [...awsTypes, ...awsStores, ...cloudControlTypes, ...stackTypes],
  catalogs: [awsCatalog],
  restorer: awsRestorer,
  rules: [parametersChanged, parametersReordered, parameterGroupInUse],
};
