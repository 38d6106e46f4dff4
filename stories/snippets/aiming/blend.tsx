import { TintLayer } from 'rennet'

export const Dye = () => <TintLayer color="#3a8cff" blend="color" except={['Fur', 'Gold']} />
