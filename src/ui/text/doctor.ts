import type { Environment } from '../../discovery/doctor/environment.ts';
import type { Finding } from '../../discovery/doctor/findings.ts';
import { DISCOVERY_PORT, FIREWALL_RANGE } from '../../protocol/ports.ts';
import { translations } from './language.ts';
import { FIREWALL_PORTS } from './network.ts';

type Advice = readonly [cause: string, fix: string];

export const doctorText = translations(
  {
    interfaces: 'Interfaces',
    ports: 'Ports (UDP)',
    rooms: 'Rooms',
    verdict: 'Diagnosis',
    firewall: 'To open the firewall on this machine',
    thisMachine: 'this machine only',
    virtual: 'virtual',
    defaultRoute: 'default route',
    echoes: 'hears its own broadcast',
    deaf: 'does not hear its own broadcast',
    none: 'none',
    free: 'free',
    usable: 'usable',
    held: 'held by another program',
    inUse: (ports: string) => `in use: ${ports}`,
    uses: { discovery: 'discovery', rooms: 'rooms', searches: 'lists and the lobby', mdns: 'mDNS' },
    noRooms: 'No rooms found.',
    seeDoctor: 'More: gomoku doctor',
    briefly: ['Is someone hosting on this network?', `If so, allow UDP ${FIREWALL_PORTS} in both firewalls.`] as Advice,
    macOs: [
      'In System Settings > Privacy & Security > Local Network, allow your terminal.',
      'In System Settings > Network > Firewall > Options, allow node.',
    ],
    windows: 'Make this network Private in Settings > Network & internet. Then, in PowerShell as administrator:',
    findings: {
      'no-network': ['This machine is on no network.', 'Join the same Wi-Fi as the other player.'],
      'no-dhcp': ['The router gave this machine no address.', 'Reconnect, unless a cable joins the two machines.'],
      'wsl2-nat': [
        'WSL2 is on a network of its own.',
        'Put networkingMode=mirrored under [wsl2] in .wslconfig, then wsl --shutdown. Or run gomoku in Windows.',
      ],
      'container-nat': [
        'This container is on a network of its own.',
        'Start it with --network host, or join by address.',
      ],
      'vm-nat': ['This virtual machine is behind NAT.', 'Set its adapter to bridged, or join by address.'],
      vpn: ['A VPN is on, and may block the local network.', 'Allow LAN access in the VPN, or turn it off.'],
      'discovery-port-taken': [
        `Another program holds port ${DISCOVERY_PORT}, so broadcasts cannot reach rooms hosted here.`,
        'Close that program, or have others join by address.',
      ],
      'own-firewall': ["This machine's firewall drops the game's traffic.", `Allow UDP ${FIREWALL_PORTS}.`],
      'other-version': ['A room runs another version of gomoku.', 'Whoever has the older one must upgrade.'],
      'broadcast-blocked': [
        'Broadcasts do not get through, but mDNS finds the rooms.',
        'Nothing needs doing. New rooms may take a few seconds to show.',
      ],
      'target-only-direct': [
        'That machine answers, but the network drops broadcast and mDNS.',
        'Join by address: gomoku join ADDRESS.',
      ],
      'target-elsewhere': [
        'That address is on another network, and does not answer.',
        'Put both machines on the same Wi-Fi.',
      ],
      'target-silent': [
        'That machine does not answer: it hosts no room, has a firewall, or the Wi-Fi keeps its clients apart.',
        "Run gomoku doctor there. Guest Wi-Fi cannot be fixed from here: use a phone's hotspot.",
      ],
      'nobody-found': [
        'No other machine answered. If one is hosting, its firewall is the likeliest cause.',
        "Run gomoku doctor there, and gomoku doctor ADDRESS here. Guest Wi-Fi often keeps clients apart: try a phone's hotspot.",
      ],
      'all-well': ['Another machine answers, and nothing looks wrong.', 'Run gomoku join to play.'],
    } as Record<Finding, Advice>,
  },
  {
    interfaces: '网络接口',
    ports: '端口（UDP）',
    rooms: '房间',
    verdict: '诊断',
    firewall: '在本机防火墙放行的方法',
    thisMachine: '仅限本机',
    virtual: '虚拟',
    defaultRoute: '默认路由',
    echoes: '能收到自己的广播',
    deaf: '收不到自己的广播',
    none: '无',
    free: '空闲',
    usable: '可用',
    held: '被其他程序独占',
    inUse: (ports) => `已占用：${ports}`,
    uses: { discovery: '发现', rooms: '房间', searches: '列表和大厅', mdns: 'mDNS' },
    noRooms: '没有找到房间。',
    seeDoctor: '详情：gomoku doctor',
    briefly: ['同一网络里有人开房间了吗？', `如果有，请在双方防火墙放行 UDP ${FIREWALL_PORTS}。`],
    macOs: [
      '在“系统设置 > 隐私与安全性 > 本地网络”里允许你的终端。',
      '在“系统设置 > 网络 > 防火墙 > 选项”里允许 node。',
    ],
    windows: '在“设置 > 网络和 Internet”里把当前网络设为“专用”，再以管理员身份在 PowerShell 运行：',
    findings: {
      'no-network': ['本机没有连接任何网络。', '请连上对方所在的 Wi-Fi。'],
      'no-dhcp': ['路由器没有给本机分配地址。', '除非两台机器用网线直连，否则请重新连接。'],
      'wsl2-nat': [
        'WSL2 处在独立的网络里。',
        '在 .wslconfig 的 [wsl2] 下写上 networkingMode=mirrored，再运行 wsl --shutdown；或直接在 Windows 里运行 gomoku。',
      ],
      'container-nat': ['这个容器处在独立的网络里。', '请用 --network host 启动，或按地址加入。'],
      'vm-nat': ['这台虚拟机在 NAT 后面。', '请把网卡改为桥接，或按地址加入。'],
      vpn: ['VPN 已开启，可能挡住了局域网。', '请在 VPN 里允许访问局域网，或将它关闭。'],
      'discovery-port-taken': [
        `端口 ${DISCOVERY_PORT} 被其他程序独占，本机的房间收不到广播。`,
        '请关闭那个程序，或让别人按地址加入。',
      ],
      'own-firewall': ['本机的防火墙丢弃了游戏的数据。', `请放行 UDP ${FIREWALL_PORTS}。`],
      'other-version': ['有房间使用其他版本的 gomoku。', '版本较旧的一方需要升级。'],
      'broadcast-blocked': ['广播不通，但 mDNS 能找到房间。', '无需处理。新房间可能要过几秒才出现。'],
      'target-only-direct': ['那台机器有回应，但网络丢弃了广播和 mDNS。', '请按地址加入：gomoku join 地址。'],
      'target-elsewhere': ['那个地址属于另一个网络，而且没有回应。', '请让两台机器连上同一个 Wi-Fi。'],
      'target-silent': [
        '那台机器没有回应：可能没开房间、有防火墙，或者 Wi-Fi 隔离了各个设备。',
        '请在那台机器上运行 gomoku doctor。访客 Wi-Fi 的隔离无法在这里解决，请改用手机热点。',
      ],
      'nobody-found': [
        '没有其他机器回应。如果有人开了房间，多半是对方的防火墙挡住了。',
        '请在对方机器上运行 gomoku doctor，在本机运行 gomoku doctor 地址。访客 Wi-Fi 常会隔离设备，可以试试手机热点。',
      ],
      'all-well': ['其他机器有回应，没有发现问题。', '运行 gomoku join 即可开始。'],
    },
  },
);

export function firewallSteps({ platform, wsl2, firewall }: Environment): string[] {
  const text = doctorText();
  const { first, last } = FIREWALL_RANGE;
  const rule = '-DisplayName Gomoku -Direction Inbound -Protocol UDP';
  if (platform === 'darwin') return text.macOs;
  if (platform === 'win32') {
    return [text.windows, `New-NetFirewallRule ${rule} -LocalPort ${FIREWALL_PORTS} -RemoteAddress LocalSubnet`];
  }
  if (wsl2) return [text.windows, `New-NetFirewallHyperVRule -Name Gomoku ${rule} -LocalPorts ${FIREWALL_PORTS}`];
  const commands = {
    ufw: `sudo ufw allow ${first}:${last}/udp`,
    firewalld: `sudo firewall-cmd --permanent --add-port=${FIREWALL_PORTS}/udp && sudo firewall-cmd --reload`,
    iptables: `sudo iptables -I INPUT -p udp --dport ${first}:${last} -j ACCEPT`,
  };
  return firewall ? [commands[firewall]] : Object.entries(commands).map(([tool, command]) => `${tool}: ${command}`);
}
